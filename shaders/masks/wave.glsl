// Mask: Wave
// A wavy or zigzag edge that travels across the canvas.

// Direction: The way that the edge travels.
uniform float angle; // direction = 0
// Form: Round or pointed.
uniform int form; // choice = wave zigzag
// Crests: How many fit along the edge.
uniform float crests; // number = 4; slider 0.5 20; legal 0 400
// Height: The size of the crests, as a share of the way.
uniform float height; // percent = 0.1
// Phase: Slides the crests along the edge. Key it to make them roll.
uniform float phase; // degrees = 0

float mask(vec2 uv) {
  float place = along(uv, angle + 90.0) * crests + phase / 360.0;
  float crest = form == FORM_WAVE ? 0.5 + 0.5 * cos(TAU * place) : abs(2.0 * fract(place) - 1.0);
  return mix(along(uv, angle), crest, height);
}
