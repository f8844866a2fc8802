// Mask: Matte
// A video matte, such as stock ink: To shows wherever the clip is white. It plays from its first frame to its last as the cut goes.

// Clip: A black and white clip.
uniform sampler2D clip; // matte
// Fit: Fill the canvas and crop, or distort it.
uniform int fit; // choice = cover stretch

const bool uneven = true;

float mask(vec2 uv) {
  vec2 perTexel = vec2(ratio, 1.0) / clipSize;
  if (fit == FIT_COVER) perTexel = vec2(max(perTexel.x, perTexel.y));
  return readMap(clip, clipSize, centred(uv, vec2(0.5)) / (perTexel * clipSize) + 0.5);
}
