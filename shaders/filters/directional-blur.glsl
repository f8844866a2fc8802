// Filter: Directional blur
// Streaks a side along a line, as fast motion does.

// Length: The length of the streaks.
uniform float streak; // pixels = 0; slider 0 400; legal 0 8192
// Direction: The line that they lie along.
uniform float angle; // direction = 0

vec2 scatter(vec2 uv, float tap) {
  return uncentred(heading(angle) * (tap - 0.5) * streak / canvasHeight, uv);
}
