#version 330 core
// From a clip's luma and chroma to colour. A word holds the luma of four pixels, or their two pairs of Cb and Cr.
uniform usampler2D words;
// The first and the last.
uniform ivec2 chromaRows;
uniform mat4 toColor;
out {{#packed}}uvec4{{/packed}}{{^packed}}vec4{{/packed}} result;

uint wordAt(int column, int row) {
  return texelFetch(words, ivec2(column, row), 0).r;
}

vec4 bytesOf(uint word) {
  return vec4(ivec4(uvec4(word) >> uvec4(0u, 8u, 16u, 24u) & 255u));
}

vec4 chromaAt(int column, int y) {
  {{#halfHeight}}
  // A row of chroma lies between its two rows of pixels.
  int nearer = chromaRows.x + (y >> 1);
  int farther = clamp(nearer + 2 * (y & 1) - 1, chromaRows.x, chromaRows.y);
  return 0.75 * bytesOf(wordAt(column, nearer)) + 0.25 * bytesOf(wordAt(column, farther));
  {{/halfHeight}}
  {{^halfHeight}}
  return bytesOf(wordAt(column, chromaRows.x + y));
  {{/halfHeight}}
}

void main() {
  ivec2 at = ivec2(gl_FragCoord.xy);
  int column = at.x{{^packed}} >> 2{{/packed}};
  vec4 own = chromaAt(column, at.y);
  vec4 next = chromaAt(column + 1, at.y);
  // Chroma lies on the even pixels.
  vec4 between = 0.5 * (own + vec4(own.zw, next.xy));
  vec4 luma = bytesOf(wordAt(column, at.y)) * toColor[0].x;
  vec4 cb = vec4(own.x, between.x, own.z, between.z);
  vec4 cr = vec4(own.y, between.y, own.w, between.w);
  vec4 red = luma + cr * toColor[2].x + toColor[3].x;
  vec4 green = luma + cb * toColor[1].y + cr * toColor[2].y + toColor[3].y;
  vec4 blue = luma + cb * toColor[1].z + toColor[3].z;
  {{#packed}}
#define levelsOf(channel) uvec4(clamp(ivec4(channel + 0.5), 0, 255))
  result = levelsOf(red) | levelsOf(green) << 8u | levelsOf(blue) << 16u | 0xff000000u;
  {{/packed}}
  {{^packed}}
  int lane = at.x & 3;
  result = vec4(red[lane], green[lane], blue[lane], 255.0) / 255.0;
  {{/packed}}
}
