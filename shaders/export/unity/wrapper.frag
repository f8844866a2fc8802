#version 450
{{! Translated to HLSL. Plain globals become static variables there, which Transition.shader fills before it calls frag_main. }}
uniform sampler2D FromSide;
uniform sampler2D ToSide;
{{#pictures}}
uniform sampler2D {{name}};
{{/pictures}}
layout(location = 0) out vec4 wl_result;
vec2 wl_place;
vec2 wl_size;
bool wl_inLinearProject;
float progress;
float ratio;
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

vec4 getFromColor(vec2 wl_uv) {
  return wl_stored(wl_read(FromSide, wl_uv));
}

vec4 getToColor(vec2 wl_uv) {
  return wl_stored(wl_read(ToSide, wl_uv));
}

{{body}}
void main() {
  ratio = wl_size.x / wl_size.y;
  // Naming each input keeps it in the translation, even where the design does not read it.
  progress = progress;
  {{#controls}}
  {{name}} = {{name}};
  {{/controls}}
  vec3 wl_color = max(wl_transition(wl_place, wl_size).rgb, 0.0);
  vec3 wl_decoded = mix(wl_color / 12.92, pow((wl_color + 0.055) / 1.055, vec3(2.4)), step(0.04045, wl_color));
  wl_result = vec4(wl_inLinearProject ? wl_decoded : wl_color, 1.0);
}
