#version 330 core
{{! What the editor and the command line give a composed transition. Their framebuffers hold the top row first. }}
uniform sampler2D wl_fromSide;
uniform sampler2D wl_toSide;
uniform vec2 wl_pixel;
uniform float wl_canvasHeight;
uniform float ratio;
{{#uniforms}}
uniform {{type}} {{name}};
{{/uniforms}}

// Some drivers still have a texture2D of their own, and let no function take its name.
#define texture2D wl_read
vec4 wl_read(sampler2D picture, vec2 uv) {
  return textureLod(picture, vec2(uv.x, 1.0 - uv.y), 0.0);
}

{{#packed}}
// A texel holds four neighbouring pixels, and `wl_lane` says which of them is being shaded.
int wl_lane;
out uvec4 wl_output;

vec2 wl_here() {
  return vec2((4.0 * gl_FragCoord.x - 1.5 + float(wl_lane)) * wl_pixel.x, 1.0 - gl_FragCoord.y * wl_pixel.y);
}

uint wl_bitsIn(usampler2D texels) {
  return texelFetch(texels, ivec2(gl_FragCoord.xy), 0)[wl_lane];
}

vec4 wl_colorOf(uint bits) {
  return vec4(ivec4(uvec4(bits) >> uvec4(0u, 8u, 16u, 24u) & 255u)) * (1.0 / 255.0);
}

uint wl_bitsOf(vec4 color) {
  uvec4 bytes = uvec4(ivec4(clamp(color, 0.0, 1.0) * 255.0 + 0.5)) << uvec4(0u, 8u, 16u, 24u);
  return bytes.r | bytes.g | bytes.b | bytes.a;
}

uniform usampler2D wl_fromPacked;
uniform usampler2D wl_toPacked;
#define wl_inPlace(plain, texels) wl_colorOf(wl_bitsIn(texels))
{{/packed}}
{{^packed}}
{{^vertex}}
out vec4 wl_output;

vec2 wl_here() {
  return vec2(gl_FragCoord.x * wl_pixel.x, 1.0 - gl_FragCoord.y * wl_pixel.y);
}

#define wl_inPlace(plain, texels) texelFetch(plain, ivec2(gl_FragCoord.xy), 0)
{{/vertex}}
{{/packed}}

{{! Where nothing moves the sides, a plain fetch is much quicker than a filtered one in software. }}
vec4 getFromColor(vec2 uv) {
  return {{#readsInPlace}}wl_inPlace(wl_fromSide, wl_fromPacked){{/readsInPlace}}{{^readsInPlace}}texture2D(wl_fromSide, uv){{/readsInPlace}};
}

vec4 getToColor(vec2 uv) {
  return {{#readsInPlace}}wl_inPlace(wl_toSide, wl_toPacked){{/readsInPlace}}{{^readsInPlace}}texture2D(wl_toSide, uv){{/readsInPlace}};
}
