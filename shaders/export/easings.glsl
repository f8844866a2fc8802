// How far `time` is from one key to the next. It runs on past 0 and 1, and rounding cannot keep it short of a key.
float wl_segment(float time, float start, float end) {
  float share = (time - start) / (end - start);
  return abs(time - start) < 1e-6 ? 0.0 : abs(time - end) < 1e-6 ? 1.0 : share;
}

float wl_cubic(float first, float second, float t) {
  return 3.0 * (1.0 - t) * t * ((1.0 - t) * first + t * second) + t * t * t;
}

// CSS's cubic-bezier, solved by halving.
float wl_bezier(float share, vec4 handles) {
  float t = 0.5;
  float stride = 0.25;
  for (int i = 0; i < 18; i++) {
    t += wl_cubic(handles.x, handles.z, t) < share ? stride : -stride;
    stride *= 0.5;
  }
  return share <= 0.0 ? 0.0 : share >= 1.0 ? 1.0 : wl_cubic(handles.y, handles.w, t);
}

float wl_steps(float share, float count, float early) {
  return clamp((floor(share * count + 1e-5) + early) / count, 0.0, 1.0);
}

float wl_back(float t) {
  return t * t * (t + 1.70158 * (t - 1.0));
}

float wl_bounce(float t) {
  float time = 2.75 * (1.0 - t);
  vec4 fromPeak = time - vec4(0.0, 1.5, 2.25, 2.625);
  vec4 heights = vec4(1.0, 0.25, 0.0625, 0.015625) - fromPeak * fromPeak;
  return max(max(heights.x, heights.y), max(heights.z, heights.w));
}

float wl_elastic(float t) {
  return t <= 0.0 ? 0.0 : exp2(10.0 * (t - 1.0)) * cos((t - 1.0) * 6.2831853 / 0.3);
}

// Colours are keyed premultiplied.
vec4 wl_straight(vec4 color) {
  return clamp(vec4(color.rgb / max(color.a, 1e-6), color.a), 0.0, 1.0);
}
