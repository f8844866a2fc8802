// Filter: Tiles
// Four by three tiles, each shrunk to its lower left quarter.

vec3 place(vec2 cell, vec2 corner, out vec4 carried) {
  carried = vec4((cell + corner) / vec2(4.0, 3.0), 0.0, 0.0);
  return vec3((cell + 0.5 * corner) / vec2(4.0, 3.0), 1.0);
}

vec4 paint(vec4 carried) {
  return side(carried.xy);
}

vec4 pieces(vec2 uv) { // pass; mesh 4 3 place paint
  return side(uv);
}

vec4 apply(vec2 uv) {
  vec4 color = pieces(uv);
  return over(color, vec4(0.0, 0.0, 1.0, 1.0));
}
