{{#credits}}
// {{.}}
{{/credits}}
// {{title}}: made with Wipeline, to play over {{seconds}} s with a linear progress.

// The size of the picture in pixels, which sets the anti-aliasing.
uniform vec2 resolution; // = vec2({{width}}.0, {{height}}.0)
{{#controls}}
// {{help}}
uniform {{type}} {{name}}; // = {{literal}}
{{/controls}}
{{#pictures}}
// Load {{stem}}-{{name}}.png into this, as it is stored and with its bottom row first.
uniform sampler2D {{name}};
{{/pictures}}

vec4 wl_read(sampler2D picture, vec2 uv) {
  return texture2D(picture, uv);
}

vec4 wl_readFrom(vec2 uv) {
  return getFromColor(uv);
}

vec4 wl_readTo(vec2 uv) {
  return getToColor(uv);
}

{{code}}

vec4 transition(vec2 uv) {
  return wl_transition(uv, vec2(resolution.y * ratio, resolution.y), progress);
}
