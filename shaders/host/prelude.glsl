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
out vec4 wl_output;

vec4 texture2D(sampler2D picture, vec2 uv) {
  return textureLod(picture, vec2(uv.x, 1.0 - uv.y), 0.0);
}

vec2 wl_here() {
  return vec2(gl_FragCoord.x * wl_pixel.x, 1.0 - gl_FragCoord.y * wl_pixel.y);
}

{{#readsInPlace}}
// Nothing moves the sides, and a plain fetch is much quicker than a filtered one in software.
vec4 getFromColor(vec2 uv) {
  return texelFetch(wl_fromSide, ivec2(gl_FragCoord.xy), 0);
}

vec4 getToColor(vec2 uv) {
  return texelFetch(wl_toSide, ivec2(gl_FragCoord.xy), 0);
}
{{/readsInPlace}}
{{^readsInPlace}}
vec4 getFromColor(vec2 uv) {
  return texture2D(wl_fromSide, uv);
}

vec4 getToColor(vec2 uv) {
  return texture2D(wl_toSide, uv);
}
{{/readsInPlace}}
