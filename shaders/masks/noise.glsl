// Mask: Noise
// A random pattern. Mixed into another mask, it roughens the edge.

// Pattern: Soft clouds, round cells, fine grain or square blocks.
uniform int pattern; // choice = clouds cells grain blocks
// Scale: How many features fit the height of the canvas.
uniform float scale; // number = 5; slider 1 40; legal 0.1 1000; when pattern is clouds cells blocks
// Detail: How much the finer layers of the clouds count.
uniform float detail; // percent = 0.5; when pattern is clouds
// Grain size: The size of one grain.
uniform float grain; // pixels = 2; slider 1 16; legal 1 400; when pattern is grain
// Stretch: How much wider than tall the features are.
uniform float stretch; // number = 1; slider 0.1 10; legal 0.01 1000
// Seed: Picks another pattern.
uniform float seed; // count = 1; slider 0 100; legal 0 1000

float clouds(vec2 point) {
  vec2 p = point;
  float sum = 0.0;
  float power = 0.0;
  float strength = 1.0;
  for (int layer = 0; layer < 5; layer++) {
    // Each layer is turned against the last, which hides the lattice.
    p = vec2(0.8 * p.x - 0.6 * p.y, 0.6 * p.x + 0.8 * p.y);
    sum += strength * (noise(p, seed + float(layer)) - 0.5);
    power += strength * strength;
    strength *= detail;
    p = 2.0 * p + 0.37;
  }
  // A sum of layers crowds around its middle; this spreads it over the whole range.
  float spread = 3.2 * sum / sqrt(power);
  return 0.5 + 0.56 * spread / sqrt(1.0 + spread * spread);
}

float nearestCell(vec2 p) {
  float nearest = 2.0;
  for (int x = -1; x <= 1; x++) {
    for (int y = -1; y <= 1; y++) {
      vec2 cell = floor(p) + vec2(float(x), float(y));
      nearest = min(nearest, distance(p, cell + vec2(hash(cell, seed), hash(cell, seed + 57.0))));
    }
  }
  return nearest;
}

float mask(vec2 uv) {
  vec2 p = centred(uv, vec2(0.5)) / vec2(stretch, 1.0);
  if (pattern == PATTERN_GRAIN) return hash(floor(p * canvasHeight / grain + 0.013), seed);
  if (pattern == PATTERN_BLOCKS) return hash(floor(p * scale), seed);
  return pattern == PATTERN_CELLS ? nearestCell(p * scale) : clouds(p * scale);
}
