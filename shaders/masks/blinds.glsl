// Mask: Blinds
// Slats that open together, or one after another.

// Direction: The way that each slat opens.
uniform float angle; // direction = 270
// Slats: How many there are.
uniform float slats; // count = 8; slider 2 40; legal 1 400
// Stagger: How much later each slat starts than the one before.
uniform float stagger; // percent = 0
// Opening: Across each slat, out from its middle, or along it.
uniform int opening; // choice = across from-middle lengthwise interlocking

float mask(vec2 uv) {
  float count = floor(slats + 0.5);
  float place = along(uv, angle) * count;
  float slat = min(floor(place), count - 1.0);
  float within = place - slat;
  if (opening == OPENING_FROM_MIDDLE) within = abs(2.0 * within - 1.0);
  if (opening == OPENING_LENGTHWISE) within = along(uv, angle + 90.0);
  if (opening == OPENING_INTERLOCKING) within = along(uv, angle + 90.0 + 180.0 * mod(slat, 2.0));
  return mix(within, slat / max(count - 1.0, 1.0), count > 1.0 ? stagger : 0.0);
}
