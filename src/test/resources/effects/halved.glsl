// Filter: Halved
// Draws its side at half the size.

vec4 small(vec2 uv) { // pass; shrink 2
  return side(uv);
}

vec4 apply(vec2 uv) {
  return small(uv);
}
