// Filter: Flip
// Turns a side in perspective, like a card or a door. Its back is not drawn.

// Angle: How far it has turned. At 90° it is edge-on.
uniform float angle; // degrees = 0
// Axis: What it turns about.
uniform int axis; // choice = vertical horizontal
// Hinge: A point on that axis.
uniform vec2 center; // point = 0.5 0.5
// Perspective: How much larger its near edge looks.
uniform float perspective; // percent = 0.5
// Shading: How much it darkens as it turns away.
uniform float shading; // percent = 0.5

// Where the ray through `uv` meets the card, and whether it meets its front.
vec3 hit(vec2 uv) {
  vec2 turn = heading(angle);
  vec2 p = axis == AXIS_VERTICAL ? uv - center : (uv - center).yx;
  float facing = turn.x - p.x * turn.y * perspective;
  vec2 place = vec2(p.x, p.y * turn.x) / max(facing, 1e-5);
  return vec3(center + (axis == AXIS_VERTICAL ? place : place.yx), step(1e-5, min(facing, turn.x)));
}

vec2 warp(vec2 uv) {
  return clamp(hit(uv).xy, 0.0, 1.0);
}

vec4 shade(vec4 color, vec2 uv, float tap) {
  vec3 place = hit(uv);
  return vec4(color.rgb * mix(1.0, abs(heading(angle).x), shading), color.a) * inside(place.xy) * place.z;
}
