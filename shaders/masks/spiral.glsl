// Mask: Spiral
// Arms that wind outward from a point.

// Centre: Where the spiral starts.
uniform vec2 center; // point = 0.5 0.5
// Turns: How often it winds on the way to the farthest corner. Negative turns wind the other way.
uniform float turns; // number = 3; slider -8 8; legal -100 100
// Arms: The number of arms.
uniform float arms; // count = 1; slider 1 8; legal 1 64
// Spread: At 0 the arms thicken everywhere at once; at 100% they grow from the centre.
uniform float spread; // percent = 0.5
// Rotation: The spiral's turn, counter-clockwise.
uniform float rotation; // degrees = 0

float mask(vec2 uv) {
  vec2 offset = centred(uv, center);
  float radius = length(offset) / length(farthest(center));
  float winding = (turnOf(turned(offset, -rotation)) + radius * turns) * floor(arms + 0.5);
  return mix(abs(2.0 * fract(winding) - 1.0), radius, spread);
}
