/*{{header}}*/

// ISF hosts hold straight alpha, and the transition works premultiplied.
vec4 wl_readFrom(vec2 uv) {
  vec4 color = IMG_NORM_PIXEL(startImage, uv);
  return vec4(color.rgb * color.a, color.a);
}

vec4 wl_readTo(vec2 uv) {
  vec4 color = IMG_NORM_PIXEL(endImage, uv);
  return vec4(color.rgb * color.a, color.a);
}

vec4 wl_read(int picture, vec2 uv) {
  {{#samplers}}
  if (picture == {{-index}} - 1) return IMG_NORM_PIXEL({{.}}, uv);
  {{/samplers}}
  return vec4(0.0);
}

{{code}}

void main() {
  {{#passes}}
  if (PASSINDEX == {{-index}} - 1) {
    gl_FragColor = {{shade}}(isf_FragNormCoord, RENDERSIZE * {{shrink}}.0, progress);
    return;
  }
  {{/passes}}
  vec4 color = wl_transition(isf_FragNormCoord, RENDERSIZE, progress);
  gl_FragColor = vec4(color.rgb / max(color.a, 1e-6), color.a);
}
