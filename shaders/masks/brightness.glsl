// Mask: Brightness
// The dark parts of one of the pictures change first.

// Picture: The side whose brightness decides.
uniform int side; // choice = from to

float mask(vec2 uv) {
  return luma(side == SIDE_FROM ? getFromColor(uv).rgb : getToColor(uv).rgb);
}
