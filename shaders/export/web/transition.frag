precision highp float;
uniform sampler2D wl_fromSide;
uniform sampler2D wl_toSide;
// The share of each side that is seen when it covers the canvas.
uniform vec2 wl_fromCrop;
uniform vec2 wl_toCrop;
uniform vec2 resolution;
uniform float progress;
uniform float ratio;
{{#controls}}
uniform {{type}} {{name}};
{{/controls}}
{{#pictures}}
uniform sampler2D {{name}};
{{/pictures}}

vec4 getFromColor(vec2 uv) {
  return texture2D(wl_fromSide, 0.5 + (clamp(uv, 0.0, 1.0) - 0.5) * wl_fromCrop);
}

vec4 getToColor(vec2 uv) {
  return texture2D(wl_toSide, 0.5 + (clamp(uv, 0.0, 1.0) - 0.5) * wl_toCrop);
}

{{body}}
void main() {
  gl_FragColor = wl_transition(gl_FragCoord.xy / resolution, resolution);
}
