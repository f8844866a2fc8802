// Mask: Switch
// The whole picture changes at once. Flips, spins and zooms hide a cut with it.

// Moment: The cut at which it changes.
uniform float moment; // percent = 0.5

float mask(vec2 uv) {
  return moment;
}
