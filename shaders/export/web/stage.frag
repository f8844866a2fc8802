{{>export/web/inputs.glsl}}

void main() {
  {{#isPass}}
  gl_FragColor = {{shade}}({{#isMesh}}wl_varied, wl_nearness{{/isMesh}}{{^isMesh}}wl_varied.xy{{/isMesh}}, resolution, progress);
  {{/isPass}}
  {{^isPass}}
  gl_FragColor = {{shade}}(gl_FragCoord.xy / resolution, resolution, progress);
  {{/isPass}}
}
