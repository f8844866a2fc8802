// Each gives the distance from an outline about the origin, below 0 inside. Corners are mitred, as their strokes are.
float wl_fromBox(vec2 point, vec2 size, float radius) {
  float rounding = min(radius, 0.5 * min(size.x, size.y));
  vec2 beyond = abs(point) - 0.5 * size + rounding;
  return (rounding > 0.0 && min(beyond.x, beyond.y) > 0.0 ? length(beyond) : max(beyond.x, beyond.y)) - rounding;
}

float wl_fromEllipse(vec2 point, vec2 size) {
  vec2 axes = max(0.5 * size, 1e-3);
  vec2 place = abs(point);
  float angle = 45.0;
  float stride = 22.5;
  for (int i = 0; i < 14; i++) {
    vec2 way = wl_heading(angle);
    angle += dot(place - axes * way, axes * vec2(-way.y, way.x)) > 0.0 ? stride : -stride;
    stride *= 0.5;
  }
  vec2 nearest = wl_heading(angle);
  return dot(place - axes * nearest, normalize(nearest / axes));
}

// Corners go round from the top, with every second one pulled in to `waist`.
vec2 wl_corner(float index, float count, vec2 size, float waist) {
  float wrapped = mod(index + 0.5, count) - 0.5;
  return 0.5 * size * (mod(wrapped + 0.5, 2.0) > 1.0 ? waist : 1.0) * wl_heading(90.0 - 360.0 * wrapped / count);
}

// From the side that leaves `corner`, or from the join there. It is huge where the point is beside neither.
float wl_fromSideAt(vec2 point, vec2 before, vec2 corner, vec2 after) {
  vec2 arriving = (corner - before) / max(distance(corner, before), 1e-6);
  vec2 leaving = (after - corner) / max(distance(after, corner), 1e-6);
  vec2 offset = point - corner;
  float along = dot(offset, leaving);
  float aside = abs(offset.x * leaving.y - offset.y * leaving.x);
  if (along >= 0.0) return along < distance(after, corner) ? aside : 1e9;
  if (dot(offset, arriving) < 0.0) return 1e9;
  float mitre = max(aside, abs(offset.x * arriving.y - offset.y * arriving.x));
  // A mitre of more than ten widths is cut off.
  float sharpness = 0.5 * length(arriving + leaving);
  return sharpness >= 0.1 ? mitre : max(mitre, dot(offset, normalize(arriving - leaving)) / max(sharpness, 1e-6));
}

// Whether a side crosses the ray that goes right from the point.
bool wl_crosses(vec2 point, vec2 start, vec2 end) {
  return (start.y > point.y) != (end.y > point.y) && point.x < mix(start.x, end.x, (point.y - start.y) / (end.y - start.y));
}

// A stroke over a fill, premultiplied. `unit` is the width of a pixel.
vec4 wl_inked(float away, float unit, vec4 fill, vec4 stroke, float width) {
  float line = clamp((0.5 * width - abs(away)) / unit + 0.5, 0.0, 1.0) - clamp((-0.5 * width - abs(away)) / unit + 0.5, 0.0, 1.0);
  return wl_over(wl_premultiplied(stroke) * line, wl_premultiplied(fill) * clamp(0.5 - away / unit, 0.0, 1.0));
}
