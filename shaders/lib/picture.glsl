{{! From the two sides to the finished picture. }}
{{#sides}}
vec4 wl_{{name}}Unfiltered(vec2 uv) {
  return wl_isMatte ? vec4(vec3({{matte}}), 1.0) : {{reader}}(uv);
}

{{#stages}}
// One sample of this stage. Filters apply in order, so the place to read is traced back through them.
vec4 {{stage}}Tap(vec2 uv, float tap) {
  vec2 place = uv;
  {{#backwards}}
  vec2 {{prefix}}place = place;
  {{#warp}}
  place = {{.}}(place);
  {{/warp}}
  {{#scatter}}
  place = {{.}}(place, tap);
  {{/scatter}}
  {{/backwards}}
  vec4 color = {{source}}(place);
  {{#forwards}}
  {{#shade}}
  color = {{.}}(color, {{prefix}}place, tap);
  {{/shade}}
  {{/forwards}}
  return color;
}

vec4 {{stage}}(vec2 uv) {
  {{#multiSample}}
  // All of a stage's multi-sample filters share this loop. Each pixel shifts its samples a little, which turns
  // ghosts into fine grain.
  float shift = (mod(dot(floor(uv / wl_pixel), vec2(3.0, 5.0)), 8.0) + 0.5) / 8.0;
  vec4 sum = vec4(0.0);
  for (float i = 0.0; i < wl_TAPS; i += 1.0) {
    sum += {{stage}}Tap(uv, (i + shift) / wl_TAPS);
  }
  return clamp(sum / wl_TAPS, 0.0, 1.0);
  {{/multiSample}}
  {{^multiSample}}
  return {{stage}}Tap(uv, 0.5);
  {{/multiSample}}
}

{{/stages}}
vec4 wl_{{name}}(vec2 uv) {
  return wl_toBlendSpace(wl_{{name}}Filtered(uv));
}

{{/sides}}
{{#shader}}
vec4 wl_blend(vec2 uv) {
  return wl_fromBlendSpace(clamp({{#transition}}{{.}}{{/transition}}(uv), 0.0, 1.0));
}

float wl_weight(vec2 uv) {
  return wl_luma(wl_blend(uv).rgb);
}

vec4 wl_decoration(vec2 uv) {
  return vec4(0.0);
}
{{/shader}}
{{^shader}}
vec4 wl_composited(vec4 outgoing, vec4 incoming, float weight) {
  {{#mix}}
  return mix(outgoing, incoming, weight);
  {{/mix}}
  {{! The lower side fades over the last 2% of the cut, so that a translucent upper side still ends alone. }}
  {{#toOver}}
  return wl_over(incoming * weight, outgoing * min((1.0 - wl_cut) * 50.0, 1.0));
  {{/toOver}}
  {{#fromOver}}
  return wl_over(outgoing * (1.0 - weight), incoming * min(wl_cut * 50.0, 1.0));
  {{/fromOver}}
}

vec4 wl_blend(vec2 uv) {
  vec4 bands;
  vec4 outline;
  float weight = wl_edge(uv, bands, outline);
  return wl_over(outline, wl_fromBlendSpace(wl_composited(wl_over(bands, wl_from(uv)), wl_to(uv), weight)));
}

float wl_weight(vec2 uv) {
  vec4 bands;
  vec4 outline;
  return wl_edge(uv, bands, outline);
}

// The bands and the outline alone.
vec4 wl_decoration(vec2 uv) {
  vec4 bands;
  vec4 outline;
  float weight = wl_edge(uv, bands, outline);
  return wl_over(outline, wl_fromBlendSpace(bands * (1.0 - weight))) * wl_premultiplied(wl_tint);
}
{{/shader}}

vec4 wl_picture(vec2 uv) {
  vec4 color = wl_blend(uv);
  if (wl_hasFinish) {
    color = wl_over(color, wl_premultiplied(wl_backdrop)) * wl_premultiplied(wl_tint);
  }
  return color;
}
