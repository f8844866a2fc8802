{{! For targets that allow global variables. They call wl_transition, having set wl_pixel. }}
vec2 wl_pixel;
{{#variables}}
{{type}} {{name}};
{{/variables}}

{{code}}

vec4 wl_transition(vec2 wl_uv, vec2 wl_resolution) {
  wl_pixel = 1.0 / wl_resolution;
  {{#variables}}
  {{#starts}}
  {{name}} = {{expression}};
  {{/starts}}
  {{/variables}}
  return wl_finished(wl_uv);
}
