// Filter: Zoom blur
// Streaks a side outward from a point.

// Strength: The length of the streaks, as a share of the way to the centre.
uniform float strength; // percent = 0
// Centre: The point that stays sharp.
uniform vec2 center; // point = 0.5 0.5

vec2 scatter(vec2 uv, float tap) {
  return mix(uv, center, strength * tap);
}
