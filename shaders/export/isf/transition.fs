/*{{header}}*/

float ratio;

// ISF hosts hold straight alpha, and the transition works premultiplied.
vec4 getFromColor(vec2 uv) {
  vec4 color = IMG_NORM_PIXEL(startImage, uv);
  return vec4(color.rgb * color.a, color.a);
}

vec4 getToColor(vec2 uv) {
  vec4 color = IMG_NORM_PIXEL(endImage, uv);
  return vec4(color.rgb * color.a, color.a);
}

vec4 wl_read(int picture, vec2 uv) {
  {{#pictures}}
  if (picture == {{-index}} - 1) return IMG_NORM_PIXEL({{name}}, uv);
  {{/pictures}}
  return vec4(0.0);
}

{{body}}
void main() {
  ratio = RENDERSIZE.x / RENDERSIZE.y;
  vec4 color = wl_transition(isf_FragNormCoord, RENDERSIZE);
  gl_FragColor = vec4(color.rgb / max(color.a, 1e-6), color.a);
}
