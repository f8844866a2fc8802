// Mask: Clock
// Hands that sweep around a point.

// Centre: Where the hands turn.
uniform vec2 center; // point = 0.5 0.5
// Start: Where the first hand points at the start.
uniform float angle; // direction = 90
// Blades: The number of hands.
uniform float blades; // count = 1; slider 1 12; legal 1 100
// Sweep: Which way they turn.
uniform int sweep; // choice = clockwise counter-clockwise both-ways

float mask(vec2 uv) {
  float turn = fract(turnOf(turned(centred(uv, center), -angle)) * floor(blades + 0.5));
  if (sweep == SWEEP_BOTH_WAYS) return 1.0 - abs(2.0 * turn - 1.0);
  return sweep == SWEEP_CLOCKWISE ? 1.0 - turn : turn;
}
