#version 450
{{! Translated to HLSL. Plain globals become static variables there, which Transition.shader fills before it calls in. }}
uniform sampler2D FromSide;
uniform sampler2D ToSide;
{{#samplers}}
uniform sampler2D {{.}};
{{/samplers}}
layout(location = 0) out vec4 wl_result;
vec2 wl_quadCorner;
vec4 wl_varied;
float wl_nearness;
vec2 wl_size;
bool wl_inLinearProject;
float progress;
{{#controls}}
{{type}} {{name}};
{{/controls}}

vec4 wl_read(sampler2D wl_texture, vec2 wl_uv) {
  return textureLod(wl_texture, wl_uv, 0.0);
}

// A Linear project decodes pictures as it samples them, but the design works on stored values. A camera's alpha means
// nothing, so sides are opaque.
vec4 wl_stored(vec4 wl_color) {
  vec3 wl_light = clamp(wl_color.rgb, 0.0, 1.0);
  vec3 wl_encoded = mix(wl_light * 12.92, 1.055 * pow(wl_light + 1e-9, vec3(1.0 / 2.4)) - 0.055, step(0.0031308, wl_light));
  return vec4(wl_inLinearProject ? wl_encoded : wl_light, 1.0);
}

vec4 wl_readFrom(vec2 wl_uv) {
  return wl_stored(wl_read(FromSide, wl_uv));
}

vec4 wl_readTo(vec2 wl_uv) {
  return wl_stored(wl_read(ToSide, wl_uv));
}

{{code}}

vec2 wl_projected() {
  return {{project}}(wl_quadCorner, wl_varied, wl_nearness, wl_size, progress);
}

vec4 wl_shaded() {
  vec4 wl_color = {{shade}}({{#isMesh}}wl_varied, wl_nearness{{/isMesh}}{{^isMesh}}wl_varied.xy{{/isMesh}}, wl_size, progress);
  {{^isPass}}
  vec3 wl_decoded = mix(wl_color.rgb / 12.92, pow((max(wl_color.rgb, 0.0) + 0.055) / 1.055, vec3(2.4)), step(0.04045, wl_color.rgb));
  wl_color = vec4(wl_inLinearProject ? wl_decoded : wl_color.rgb, 1.0);
  {{/isPass}}
  return wl_color;
}

// Naming each input and entry keeps it in the translation, even where the design does not read it.
void main() {
  wl_inLinearProject = wl_inLinearProject;
  {{#controls}}
  {{name}} = {{name}};
  {{/controls}}
  wl_result = wl_shaded() + wl_projected().x;
}
