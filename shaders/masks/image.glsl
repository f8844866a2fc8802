// Mask: Image
// A wipe map: a picture whose dark parts change first. Of a video matte, it takes the moment at which each pixel turns white.

// Map: A picture of 8 or 16 bits, such as the PNG and PGM wipes of video editors, or a clip.
uniform sampler2D map; // map
// Fit: Fill the canvas and crop, show all of it, or distort it.
uniform int fit; // choice = cover contain stretch
// Black level: Values up to this change at the very start.
uniform float black; // percent = 0
// White level: Values from this on change at the very end.
uniform float white; // percent = 1
// Gamma: Above 1, the middle tones change later.
uniform float gamma; // number = 1; slider 0.2 5; legal 0.01 100
// Centre: Where the middle of the map lies. Past its border, the map is mirrored.
uniform vec2 center; // point = 0.5 0.5
// Scale: The map's size, times this.
uniform float scale; // percent = 1; slider 0.1 4; legal 0.001 1000
// Rotation: The map's turn, counter-clockwise.
uniform float rotation; // degrees = 0

const bool uneven = true;

float mask(vec2 uv) {
  vec2 perTexel = vec2(ratio, 1.0) / mapSize;
  if (fit == FIT_COVER) perTexel = vec2(max(perTexel.x, perTexel.y));
  if (fit == FIT_CONTAIN) perTexel = vec2(min(perTexel.x, perTexel.y));
  vec2 place = turned(centred(uv, center), -rotation) / (perTexel * mapSize * scale) + 0.5;
  float level = (readMap(map, mapSize, mirrored(place)) - black) / max(white - black, 1e-5);
  return pow(clamp(level, 1e-9, 1.0), 1.0 / gamma);
}
