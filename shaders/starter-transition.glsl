uniform float softness; // = 0.2

// `progress` is the cut, and `ratio` the canvas's width over its height.
vec4 transition(vec2 uv) {
  float front = progress * (1.0 + softness);
  float weight = smoothstep(0.0, 1.0, (front - uv.x) / max(softness, 0.0001));
  return mix(getFromColor(uv), getToColor(uv), weight);
}
