{{! A function that has become a pass. Its callers read the texture that the pass draws. }}
uniform sampler2D {{buffer}};

vec4 {{function}}(vec2 uv) {
  return wl_read({{buffer}}, uv);
}
{{#mesh}}

// Not every target can divide by depth itself, so what is carried is weighted by nearness here, and divided again below.
vec2 {{pass}}Vertex(vec2 corner, out vec4 carried, out float nearness) {
  vec3 place = {{place}}(floor(corner), 2.0 * fract(corner), carried);
  nearness = 1.0 / max(place.z, 1e-6);
  carried *= nearness;
  return place.xy;
}

vec4 {{pass}}(vec4 carried, float nearness) {
  return {{paint}}(carried / nearness);
}
{{/mesh}}
