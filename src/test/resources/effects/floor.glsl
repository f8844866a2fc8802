// Filter: Floor
// One quad whose top is three times as far away as its bottom, painted with its own height.

vec3 place(vec2 cell, vec2 corner, out vec4 carried) {
  carried = vec4(corner.y);
  return vec3(corner, 1.0 + 2.0 * corner.y);
}

vec4 paint(vec4 carried) {
  return vec4(carried.rgb, 1.0);
}

vec4 apply(vec2 uv) { // pass; mesh 1 1 place paint
  return side(uv);
}
