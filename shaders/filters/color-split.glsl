// Filter: Colour split
// Pulls red and blue apart, as a bad lens or signal does.

// Distance: How far each moves from green.
uniform float gap; // pixels = 0; slider 0 60; legal 0 2000
// Direction: The way that red moves.
uniform float angle; // direction = 0

// The samples take the channels in turn: 0 for red, 1 for green, 2 for blue.
float channelOf(float tap) {
  return floor(mod(tap * TAPS, 3.0));
}

vec2 scatter(vec2 uv, float tap) {
  return uncentred(heading(angle) * (channelOf(tap) - 1.0) * gap / canvasHeight, uv);
}

vec4 shade(vec4 color, vec2 uv, float tap) {
  return vec4(3.0 * color.rgb * step(abs(vec3(0.0, 1.0, 2.0) - channelOf(tap)), vec3(0.5)), color.a);
}
