// Mask: Linear
// A straight edge that travels across the canvas.

// Direction: The way that the edge travels.
uniform float angle; // direction = 0

float mask(vec2 uv) {
  return along(uv, angle);
}
