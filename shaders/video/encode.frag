#version 330 core
// From colour to one plane of video. A fragment holds 16 bytes, which come from 16 pixels across.
uniform {{#packed}}u{{/packed}}sampler2D picture;
// The picture's last pixel.
uniform ivec2 last;
// The plane's first row in the target.
uniform int top;
uniform mat4 toLevels;
// If the picture is only a matte, the frames that it mixes, laid out as the result is.
uniform usampler2D fromPlanes;
uniform usampler2D toPlanes;
out uvec4 result;

// The bytes of four pixels, of which the first is 4 * group.
uvec4 pixelsAt(int group, int y) {
  {{#packed}}
  return texelFetch(picture, ivec2(clamp(group, 0, last.x >> 2), y), 0);
  {{/packed}}
  {{^packed}}
  uvec4 pixels;
  for (int i = 0; i < 4; i++) {
    vec4 color = texelFetch(picture, ivec2(clamp(4 * group + i, 0, last.x), y), 0);
    uvec4 bytes = uvec4(color * 255.0 + 0.5) << uvec4(0u, 8u, 16u, 24u);
    pixels[i] = bytes.r | bytes.g | bytes.b | bytes.a;
  }
  return pixels;
  {{/packed}}
}

uint wordOf(vec4 levels) {
  uvec4 bytes = uvec4(ivec4(levels + 0.5)) << uvec4(0u, 8u, 16u, 24u);
  return bytes.x | bytes.y | bytes.z | bytes.w;
}

vec4 bytesOf(usampler2D planes, int word) {
  return vec4(ivec4(uvec4(texelFetch(planes, ivec2(gl_FragCoord.xy), 0)[word]) >> uvec4(0u, 8u, 16u, 24u) & 255u));
}

// `red`, `green` and `blue` are those of a word's four samples, and `signals` says which of Y, Cb and Cr each is.
#define wordFrom(red, green, blue, signals) wordOf({{#mixed}}mix(bytesOf(fromPlanes, word), bytesOf(toPlanes, word), red / 255.0){{/mixed}}{{^mixed}}red * toLevels[0].signals + green * toLevels[1].signals + blue * toLevels[2].signals + toLevels[3].signals{{/mixed}})

{{#luma}}
uint wordAt(int word, int row) {
  int group = 4 * int(gl_FragCoord.x) + word;
  ivec4 pixels = ivec4(pixelsAt(group, row));
  return wordFrom(vec4(pixels & 255), vec4(pixels >> 8 & 255), vec4(pixels >> 16 & 255), xxxx);
}
{{/luma}}
{{#chroma}}
// Two channels of each pixel, summed over both rows, in the halves of a word.
uvec4 sumsAt(int group, int row, uint shift) {
  return (pixelsAt(group, 2 * row) >> shift & 0xff00ffu) + (pixelsAt(group, 2 * row + 1) >> shift & 0xff00ffu);
}

// Chroma lies on the even pixels, and takes half as much from each neighbour.
ivec2 filteredAt(int group, int row, uint shift) {
  uvec4 own = sumsAt(group, row, shift);
  uint before = group == 0 ? own.x : sumsAt(group - 1, row, shift).w;
  return ivec2(uvec2(before, own.y) + 2u * own.xz + own.yw);
}

uint wordAt(int word, int row) {
  int group = 4 * int(gl_FragCoord.x) + word;
  ivec2 redAndBlue = filteredAt(group, row, 0u);
  ivec2 green = filteredAt(group, row, 8u);
  return wordFrom(0.125 * vec4(redAndBlue.xxyy & 0xffff), 0.125 * vec4(green.xxyy & 0xffff), 0.125 * vec4(redAndBlue.xxyy >> 16), yzyz);
}
{{/chroma}}
{{#alpha}}
// Opaque only if all its pixels are.
uint wordAt(int word, int row) {
  int group = 4 * int(gl_FragCoord.x) + word;
  uvec4 kept = ~uvec4(0u);
  {{^mixed}}
  for (int i = 0; i < {{alphaRows}}; i++) kept &= pixelsAt(group, min({{alphaRows}} * row + i, last.y));
  {{/mixed}}
  // A row's last texel may end in padding.
  kept |= -uvec4(greaterThan(4 * group + ivec4(0, 1, 2, 3), last.xxxx));
  return kept.x & kept.y & kept.z & kept.w;
}
{{/alpha}}

void main() {
  int row = int(gl_FragCoord.y) - top;
  result = uvec4(wordAt(0, row), wordAt(1, row), wordAt(2, row), wordAt(3, row));
}
