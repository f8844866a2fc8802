// Filter: Two-way blur
// Averages three pixels across and then three down, and doubles and halves the light on the way.

vec4 across(vec2 uv) { // pass; float
  vec2 way = vec2(pixel.x, 0.0);
  return 2.0 * (side(uv - way) + side(uv) + side(uv + way)) / 3.0;
}

vec4 apply(vec2 uv) {
  vec2 way = vec2(0.0, pixel.y);
  return 0.5 * (across(uv - way) + across(uv) + across(uv + way)) / 3.0;
}
