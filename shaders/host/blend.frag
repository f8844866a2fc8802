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
uniform usampler2D wl_{{name}}Probed0, wl_{{name}}Probed1, wl_{{name}}Probed2;
#define wl_{{name}}Probe(uv) uintBitsToFloat(uvec3(wl_bitsIn(wl_{{name}}Probed0), wl_bitsIn(wl_{{name}}Probed1), wl_bitsIn(wl_{{name}}Probed2)))
{{/fields}}
{{/probed}}
{{code}}

{{^probe}}
vec4 wl_shaded(vec2 uv) {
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
  // A contour at every tenth between the ends, and the edge in amber.
  float value = wl_coverField(uv);
  float slope = max(length(wl_coverGradient(uv, value, 1.0)), 1e-9);
  float contour = clamp(1.0 - abs(value - clamp(round(value * 10.0), 1.0, 9.0) / 10.0) / slope, 0.0, 1.0);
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
  {{^readsInPlace}}
  // Filters and shaders can give more colour than alpha, which JavaFX cannot show.
  color.rgb = min(color.rgb, {{#straight}}1.0{{/straight}}{{^straight}}color.a{{/straight}});
  {{/readsInPlace}}
  return color;
}
{{/probe}}

{{#packed}}
void wl_shadeLane(int lane) {
  wl_lane = lane;
  {{#probe}}
  wl_output[lane] = floatBitsToUint(wl_{{.}}Probe(wl_here())[{{number}}]);
  {{/probe}}
  {{^probe}}
  wl_output[lane] = wl_bitsOf(wl_shaded(wl_here()));
  {{/probe}}
}

{{/packed}}
void main() {
  {{^packed}}
  wl_output = wl_shaded(wl_here());
  {{/packed}}
  {{#packed}}
  {{! Written out, the lanes share their work on uniforms. Around a loop of samples that only slows the compiler. }}
  {{#scatters}}
  for (int lane = 0; lane < 4; lane++) wl_shadeLane(lane);
  {{/scatters}}
  {{^scatters}}
  wl_shadeLane(0);
  wl_shadeLane(1);
  wl_shadeLane(2);
  wl_shadeLane(3);
  {{/scatters}}
  {{/packed}}
}
