// Mask: Radial
// A shape that grows from a point: an iris.

// Centre: Where the shape starts.
uniform vec2 center; // point = 0.5 0.5
// Shape: The outline that grows.
uniform int shape; // choice = circle box diamond polygon star heart
// Points: The number of corners or tips.
uniform float points; // count = 5; slider 3 16; when shape is polygon star
// Waist: How far out the star's inner corners lie.
uniform float waist; // percent = 0.5; slider 0.1 1; when shape is star
// Rotation: The shape's turn, counter-clockwise.
uniform float rotation; // degrees = 0; when shape is box diamond polygon star heart

// By how much the shape must be scaled to reach `offset`.
float reach(vec2 offset) {
  vec2 p = turned(offset, -rotation);
  if (shape == SHAPE_BOX) return max(abs(p.x), abs(p.y));
  if (shape == SHAPE_DIAMOND) return abs(p.x) + abs(p.y);
  if (shape == SHAPE_HEART) {
    // A square on its corner, with a half disc on each upper side.
    vec2 q = vec2(p.y + abs(p.x), p.y - abs(p.x));
    return min(max(abs(q.x), abs(q.y)), dot(q, q) / max(2.0 * q.x, 1e-9));
  }
  if (shape == SHAPE_POLYGON || shape == SHAPE_STAR) {
    float count = floor(points + 0.5);
    float halfSector = 0.5 * TAU / count;
    float fromTip = abs(fract(turnOf(p.yx) * count + 0.5) - 0.5) * 2.0 * halfSector;
    float inner = shape == SHAPE_STAR ? waist : cos(halfSector);
    return length(p) * (cos(fromTip) + sin(fromTip) * (1.0 - inner * cos(halfSector)) / (inner * sin(halfSector)));
  }
  return length(offset);
}

// The last place to be reached is a corner of the canvas, or lies where a notch of the shape meets a side.
float farthestReach() {
  vec2 low = centred(vec2(0.0), center);
  vec2 high = centred(vec2(1.0), center);
  float most = max(max(reach(low), reach(high)), max(reach(vec2(low.x, high.y)), reach(vec2(high.x, low.y))));
  if (shape == SHAPE_STAR || shape == SHAPE_HEART) {
    for (int i = 0; i < 16; i++) {
      vec2 notch = heading(90.0 + rotation + (shape == SHAPE_STAR ? (float(i) + 0.5) * 360.0 / floor(points + 0.5) : 0.0));
      vec2 toSides = abs(mix(low, high, step(0.0, notch))) / max(abs(notch), 1e-6);
      most = max(most, reach(clamp(notch * min(toSides.x, toSides.y), low, high)));
    }
  }
  return most;
}

float mask(vec2 uv) {
  return reach(centred(uv, center)) / farthestReach();
}
