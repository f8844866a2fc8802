// Works out what is the same for every pixel, which no software renderer would lift out of them.
in vec2 corner;
{{#constants}}
flat out {{type}} {{name}}Once;
{{/constants}}

void main() {
  wl_begin();
  {{#constants}}
  {{name}}Once = {{name}}();
  {{/constants}}
  gl_Position = vec4(corner * 2.0 - 1.0, 0.0, 1.0);
}
