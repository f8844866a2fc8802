{{prelude}}
{{common}}
{{#fields}}
uniform sampler2D wl_{{name}}Baked;

float wl_{{name}}Field(vec2 uv) {
  ivec2 last = textureSize(wl_{{name}}Baked, 0) - 1;
  return texelFetch(wl_{{name}}Baked, clamp(ivec2(vec2(uv.x, 1.0 - uv.y) / wl_pixel), ivec2(0), last), 0).r;
}

{{/fields}}
{{slopes}}
{{#probed}}
{{#fields}}
uniform sampler2D wl_{{name}}Probed;
#define wl_{{name}}Probe(uv) texelFetch(wl_{{name}}Probed, ivec2(gl_FragCoord.xy), 0).xyz
{{/fields}}
{{/probed}}
{{code}}

void main() {
  vec2 uv = wl_here();
  {{#probe}}
  vec4 color = vec4(wl_{{.}}Probe(uv), 1.0);
  {{/probe}}
  {{#side}}
  vec4 color = wl_fromBlendSpace(wl_{{.}}(uv));
  {{/side}}
  {{#result}}
  vec4 color = wl_picture(uv);
  {{/result}}
  {{#matte}}
  vec4 color = vec4(vec3(wl_weight(uv)), 1.0);
  {{/matte}}
  {{#artwork}}
  vec4 color = wl_decoration(uv);
  {{/artwork}}
  {{#field}}
  {{#masked}}
  // A contour at every tenth, and the edge in amber.
  float value = wl_coverField(uv);
  float slope = max(length(wl_coverGradient(uv, value, 1.0)), 1e-9);
  float contour = clamp(1.0 - abs(value - round(value * 10.0) / 10.0) / slope, 0.0, 1.0);
  float edge = clamp(2.0 - abs(value - wl_level(0.0)) / slope, 0.0, 1.0);
  vec4 color = vec4(mix(mix(vec3(value), vec3(0.3, 0.69, 1.0), contour), vec3(1.0, 0.71, 0.23), edge), 1.0);
  {{/masked}}
  {{^masked}}
  vec4 color = vec4(vec3(0.5), 1.0);
  {{/masked}}
  {{/field}}
  {{#straight}}
  color.rgb /= max(color.a, 1e-6);
  {{/straight}}
  {{#unruly}}
  color.rgb = min(color.rgb, {{#straight}}1.0{{/straight}}{{^straight}}color.a{{/straight}});
  {{/unruly}}
  wl_output = color;
}
