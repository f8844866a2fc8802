{{prelude}}
{{common}}
{{#constants}}
flat in {{type}} {{name}}Once;
{{/constants}}
{{code}}
uniform float wl_probedLevel;

void main() {
  {{#raw}}
  wl_output = vec4(wl_{{field}}Stack(wl_here(), wl_probedLevel));
  {{/raw}}
  {{^raw}}
  wl_output = vec4(wl_{{field}}Field(wl_here()));
  {{/raw}}
}
