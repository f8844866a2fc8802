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

{{body}}
vec4 transition(vec2 uv) {
  return wl_transition(uv, vec2(resolution.y * ratio, resolution.y));
}
