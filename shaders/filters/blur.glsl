// Filter: Blur
// Takes a side out of focus.

// Radius: How far each point spreads.
uniform float radius; // pixels = 0; slider 0 60; legal 0 2000

vec2 scatter(vec2 uv, float tap) {
  // Steps of the golden angle fill a disc evenly.
  return uncentred(heading(tap * TAPS * 137.508) * sqrt(tap) * radius / canvasHeight, uv);
}
