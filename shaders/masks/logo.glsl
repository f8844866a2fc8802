// Mask: Logo
// A logo or a text that grows until it covers the canvas.

// Logo: An SVG, or a picture with transparency.
uniform sampler2D logo; // logo
// Growth: Zoom in and keep the shape, or swell outward from a fixed size.
uniform int growth; // choice = zoom swell
// Centre: Where the logo appears.
uniform vec2 center; // point = 0.5 0.5
// Size: The logo's size as a share of the canvas height; for a zoom, a third of the way through.
uniform float size; // percent = 0.8; slider 0.1 3; legal 0.01 100
// Rotation: The logo's turn, counter-clockwise.
uniform float rotation; // degrees = 0

// The distance to the outline, negative inside, in lengths of the texture. `place` is from its middle.
float outside(vec2 place) {
  vec2 extent = logoSize / max(logoSize.x, logoSize.y);
  vec2 nearest = clamp(place, -0.5 * extent, 0.5 * extent);
  return 2.0 * readMap(logo, logoSize, nearest / extent + 0.5) - 1.0 + distance(place, nearest);
}

// The shape depends on how far the edge has got, so the field is built around that level.
float mask(vec2 uv, float level) {
  vec2 offset = turned(centred(uv, center), -rotation);
  float corner = length(farthest(center));
  float depth = max(logoCore.z, 0.002);
  vec2 core = (logoCore.xy - 0.5) * logoSize / max(logoSize.x, logoSize.y);
  if (growth == GROWTH_SWELL) {
    // The first fifth of the way fills the logo itself.
    float gap = outside(offset / size);
    return 0.2 + (gap < 0.0 ? 0.2 * gap / depth : 0.8 * gap / (corner / size + length(core)));
  }
  // It closes in on its thickest part, so that it covers the canvas even if its middle is a hole.
  float late = max(1.5 * level - 0.5, 0.0);
  float scale = max(3.0 * level * size * pow(max(1.15 * corner / (3.0 * size * depth), 1.0), late * late), 1e-5);
  float gap = outside(offset / scale + core * smoothstep(0.0, 0.8, late)) * scale;
  return level + 0.5 * gap / corner;
}
