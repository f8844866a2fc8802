{{! From the two sides to the finished picture. }}
{{#filters}}
{{code}}
{{/filters}}
{{#sides}}
// One sample of this side. Filters apply in order, so the place to read is traced back through them.
vec4 wl_{{name}}Tap(vec2 uv, float tap) {
  vec2 place = uv;
  {{#backwards}}
  vec2 {{prefix}}place = place;
  {{#warps}}
  place = {{prefix}}warp(place);
  {{/warps}}
  {{#scatters}}
  place = {{prefix}}scatter(place, tap);
  {{/scatters}}
  {{/backwards}}
  vec4 color = wl_isMatte ? vec4(vec3({{matte}}), 1.0) : {{reader}}(place);
  {{#forwards}}
  {{#shades}}
  color = {{prefix}}shade(color, {{prefix}}place, tap);
  {{/shades}}
  {{/forwards}}
  return color;
}

vec4 wl_{{name}}(vec2 uv) {
  {{#multiSample}}
  // All of a side's multi-sample filters share this loop. Each pixel shifts its samples a little, which turns
  // ghosts into fine grain.
  float shift = (mod(dot(floor(uv / wl_pixel), vec2(3.0, 5.0)), 8.0) + 0.5) / 8.0;
  vec4 sum = vec4(0.0);
  for (float i = 0.0; i < wl_TAPS; i += 1.0) {
    sum += wl_{{name}}Tap(uv, (i + shift) / wl_TAPS);
  }
  return wl_toBlendSpace(clamp(sum / wl_TAPS, 0.0, 1.0));
  {{/multiSample}}
  {{^multiSample}}
  return wl_toBlendSpace(wl_{{name}}Tap(uv, 0.5));
  {{/multiSample}}
}

{{/sides}}
{{#shader}}
{{code}}

vec4 wl_blend(vec2 uv) {
  return wl_fromBlendSpace(clamp({{prefix}}transition(uv), 0.0, 1.0));
}

float wl_weight(vec2 uv) {
  return wl_luma(wl_blend(uv).rgb);
}

vec4 wl_decoration(vec2 uv) {
  return vec4(0.0);
}
{{/shader}}
{{^shader}}
vec4 wl_blend(vec2 uv) {
  vec4 bands;
  vec4 outline;
  float weight = wl_edge(uv, bands, outline);
  vec4 outgoing = wl_over(bands, wl_from(uv));
  vec4 incoming = wl_to(uv);
  {{#mixes}}
  vec4 color = mix(outgoing, incoming, weight);
  {{/mixes}}
  {{! The lower side fades over the last 2% of the cut, so that a translucent upper side still ends alone. }}
  {{#toOver}}
  vec4 color = wl_over(incoming * weight, outgoing * min((1.0 - wl_cut) * 50.0, 1.0));
  {{/toOver}}
  {{#fromOver}}
  vec4 color = wl_over(outgoing * (1.0 - weight), incoming * min(wl_cut * 50.0, 1.0));
  {{/fromOver}}
  return wl_over(outline, wl_fromBlendSpace(color));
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
