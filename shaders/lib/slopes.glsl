{{! How steep each field is, which says how wide a pixel is in it. }}
{{#fields}}
// The field's change per block along an axis, over as many of `blocks` as fit on the canvas. It takes the gentler
// side, so that a seam is not read as a slope.
float wl_{{name}}Slope(vec2 uv, float here, vec2 axis, float blocks) {
  vec2 block = wl_block() * axis;
  vec2 room = min(floor(vec2(1.0 - dot(uv, axis), dot(uv, axis)) / length(block)), blocks);
  float ahead = (wl_{{name}}Field(uv + block * room.x) - here) / max(room.x, 1.0);
  float behind = (here - wl_{{name}}Field(uv - block * room.y)) / max(room.y, 1.0);
  return room.y < 1.0 || (room.x >= 1.0 && abs(ahead) < abs(behind)) ? ahead : behind;
}

vec2 wl_{{name}}Gradient(vec2 uv, float here, float blocks) {
  return vec2(wl_{{name}}Slope(uv, here, vec2(1.0, 0.0), blocks), wl_{{name}}Slope(uv, here, vec2(0.0, 1.0), blocks));
}

// The field, its slope here, and its slope over the reach of the glow, which fine detail would mottle.
vec3 wl_{{name}}Probe(vec2 uv) {
  vec3 probe = vec3(wl_{{name}}Field(uv), 0.0, 0.0);
  if (wl_hasHardEdge || wl_hasOutline) probe.y = length(wl_{{name}}Gradient(uv, probe.x, 1.0));
  if (wl_hasGlow) probe.z = length(wl_{{name}}Gradient(uv, probe.x, floor(1.0 + 1.37 * min(wl_outlineGlow / wl_canvasHeight, 0.2) / wl_block().y)));
  return probe;
}

{{/fields}}
