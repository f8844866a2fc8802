// Mask: Barn doors
// Two edges that part from a line.

// Centre: A point on the line where the doors meet.
uniform vec2 center; // point = 0.5 0.5
// Direction: The way that the doors slide.
uniform float angle; // direction = 0

float mask(vec2 uv) {
  float seam = along(center, angle);
  return abs(along(uv, angle) - seam) / max(seam, 1.0 - seam);
}
