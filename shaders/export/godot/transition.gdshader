// {{title}}: made with Wipeline.
{{#credits}}
// {{.}}
{{/credits}}
shader_type canvas_item;
render_mode unshaded, blend_disabled;

uniform float progress : hint_range(0.0, 1.0) = 0.0;
uniform vec2 resolution = vec2({{width}}.0, {{height}}.0);
// Each side is the live screen, unless it is given a picture.
uniform sampler2D screen : hint_screen_texture, repeat_disable, filter_linear;
uniform sampler2D from_picture : repeat_disable, filter_linear;
uniform sampler2D to_picture : repeat_disable, filter_linear;
uniform bool from_is_screen = true;
uniform bool to_is_screen = true;
{{#controls}}
// {{help}}
uniform {{type}} {{name}} = {{literal}};
{{/controls}}
{{#pictures}}
uniform sampler2D {{name}} : repeat_disable, filter_linear;
{{/pictures}}

// Godot has no global variables, so these are worked out where they are read.
#define wl_pixel (1.0 / resolution)
#define ratio (resolution.x / resolution.y)
{{#variables}}
#define {{name}} ({{oneLine}})
{{/variables}}

// The transition has y up, and Godot has it down.
vec4 wl_read(sampler2D wl_picture_l, vec2 wl_uv) {
  return textureLod(wl_picture_l, vec2(wl_uv.x, 1.0 - wl_uv.y), 0.0);
}

vec4 getFromColor(vec2 wl_uv) {
  vec4 wl_color = wl_read(from_picture, wl_uv);
  return from_is_screen ? vec4(textureLod(screen, vec2(wl_uv.x, 1.0 - wl_uv.y), 0.0).rgb, 1.0) : vec4(wl_color.rgb * wl_color.a, wl_color.a);
}

vec4 getToColor(vec2 wl_uv) {
  vec4 wl_color = wl_read(to_picture, wl_uv);
  return to_is_screen ? vec4(textureLod(screen, vec2(wl_uv.x, 1.0 - wl_uv.y), 0.0).rgb, 1.0) : vec4(wl_color.rgb * wl_color.a, wl_color.a);
}

{{code}}

void fragment() {
  COLOR = wl_finished(vec2(UV.x, 1.0 - UV.y));
}
