{{! From fields to weights, bands and the outline. }}
{{#masked}}
// How near the cut is to a moment at which there is no edge to see: 0 there.
float wl_leeway() {
  return min(min(wl_cut, 1.0 - wl_cut), {{#hasCover}}abs(wl_cut - 0.5){{/hasCover}}{{^hasCover}}1.0{{/hasCover}});
}

// How far through the field the boundaries go while the shutter is open.
float wl_sweep() {
  return wl_hasMotionBlur ? min(abs(wl_cutLate - wl_cutEarly), wl_leeway()) * (wl_way() + wl_bandsWidth()) : 0.0;
}

// The area under smoothstep, up to `x`.
float wl_smoothArea(float x) {
  float t = clamp(x, 0.0, 1.0);
  return t * t * t * (1.0 - 0.5 * t) + max(x - 1.0, 0.0);
}

{{#playsMatte}}
// The field is how dark the matte's present frame is. Bands lie in its greys.
float wl_boundary(vec3 probe, float ahead) {
  return clamp((1.0 - probe.x) * (1.0 + wl_bandsWidth()) - ahead, 0.0, 1.0);
}
{{/playsMatte}}
{{^playsMatte}}
float wl_boundary(vec3 probe, float ahead) {
  float front = wl_front(ahead);
  // At either end of the cut these bounds meet, so that end is exact however a compiler rounds the front.
  float least = step(1.0, wl_cut);
  float most = 1.0 - step(wl_cut, 0.0);
  if (!wl_hasHardEdge || wl_softness > {{hardestSoftness}}) {
    float share = (front - probe.x) / wl_softness;
    float spread = 0.5 * wl_sweep() / wl_softness;
    if (wl_hasMotionBlur && spread > 0.01) {
      float middle = clamp(share, -spread, 1.0 + spread);
      return clamp((wl_smoothArea(middle + spread) - wl_smoothArea(middle - spread)) / (2.0 * spread), 0.0, 1.0);
    }
    share = clamp(share, least, most);
    return share * share * (3.0 - 2.0 * share);
  }
  // A hard edge: the share of the pixel's span of the field that the front has passed.
  float reach = 0.5 * max(wl_isBlocky() ? 0.0 : probe.y, 1e-5);
  if (wl_hasMotionBlur && wl_sweep() > 2.0 * reach) return clamp((front - probe.x) / wl_sweep() + 0.5, 0.0, 1.0);
  float low = max(probe.x - reach, 0.0);
  return clamp((front - low) / (min(probe.x + reach, 1.0) - low), least, most);
}
{{/playsMatte}}

// `gap` is how many blocks away the edge is, as the line and as the glow reckon it. `smear` is how many it moves.
float wl_outlineAlpha(vec2 gap, float smear) {
  float taper = clamp(wl_leeway() / 0.02, 0.0, 1.0);
  float blocksPerPixel = taper / (wl_canvasHeight * wl_block().y);
  float halfWidth = 0.5 * wl_outlineWidth * blocksPerPixel;
  float line = clamp(halfWidth + 0.5 - gap.x, 0.0, 1.0) * min(2.0 * halfWidth, 1.0);
  if (wl_hasMotionBlur && smear > 1.0) line = clamp(halfWidth + 0.5 * smear - gap.x, 0.0, min(2.0 * halfWidth, smear)) / smear;
  float glow = wl_hasGlow ? clamp(1.0 - max(gap.y - halfWidth, 0.0) / max(wl_outlineGlow * blocksPerPixel, 1e-9), 0.0, 1.0) : 0.0;
  return max(wl_isBlocky() ? step(0.5, line) : line, 0.7 * glow * glow * min(wl_outlineGlow, 1.0) * taper);
}

vec2 wl_gapBySlope(vec3 probe, float ahead) {
  return abs(probe.x - wl_level(ahead)) / max(probe.yz, 1e-9);
}

float wl_outlineBySlope(vec3 probe, float ahead) {
  return wl_outlineAlpha(wl_gapBySlope(probe, ahead), wl_sweep() / max(probe.y, 1e-9));
}

// For filters: the direction in which the edge travels at `uv`, and how far ahead of it `uv` lies in the field.
vec3 wl_edgeAt(vec2 uv) {
  float here = wl_coverField(uv);
  vec2 gradient = wl_coverGradient(uv, here, 1.0);
  return vec3(gradient / max(length(gradient), 1e-9), here - wl_level(0.0));
}
{{/masked}}
{{^masked}}
vec3 wl_edgeAt(vec2 uv) {
  return vec3(1.0, 0.0, 0.5 - wl_cut);
}
{{/masked}}

vec4 wl_toBlendSpace(vec4 color) {
  return {{#linear}}wl_toLight(color){{/linear}}{{^linear}}color{{/linear}};
}

vec4 wl_fromBlendSpace(vec4 color) {
  return {{#linear}}wl_fromLight(color){{/linear}}{{^linear}}color{{/linear}};
}

// Gives the weight of `to`, the bands that lie over `from`, and the outline that lies over both. `bands` comes
// in as what lies ahead of the first.
float wl_edge{{#travels}}OnSurface{{/travels}}(vec2 uv, inout vec4 bands, out vec4 outline) {
  outline = vec4(0.0);
  float ahead = 0.0;
  {{#masked}}
  vec3 cover = wl_coverProbe(uv);
  vec3 reveal = {{#ownReveal}}wl_revealProbe(uv){{/ownReveal}}{{^ownReveal}}cover{{/ownReveal}};
  {{#bands}}
  bands = mix(bands, wl_toBlendSpace(wl_premultiplied({{prefix}}color)), wl_boundary(cover, ahead));
  ahead += {{prefix}}span();
  {{/bands}}
  if (wl_hasOutline) {
    float alpha = max(wl_outlineBySlope(cover, 0.0), wl_outlineBySlope(reveal, wl_bandsWidth()));
    {{#measured}}
    // Where the slope agrees with the measurement, it is the finer of the two.
    vec2 measured = vec2(wl_edgeDistance(uv));
    vec2 guessed = min(min(wl_gapBySlope(cover, 0.0), wl_gapBySlope(reveal, wl_bandsWidth())), measured + 2.0);
    if (!wl_isBlocky()) alpha = wl_outlineAlpha(mix(guessed, measured, smoothstep(0.6, 1.8, abs(guessed - measured))), 0.0);
    {{/measured}}
    outline = wl_premultiplied(wl_outlineColor) * alpha;
  }
  return wl_boundary(reveal, wl_bandsWidth());
  {{/masked}}
  {{^masked}}
  float dissolves = wl_paced(0.0{{#upToCover}} + 1.0{{/upToCover}}, {{boundaries}}.0);
  {{#bands}}
  bands = mix(bands, wl_toBlendSpace(wl_premultiplied({{prefix}}color)), clamp(dissolves - ahead, 0.0, 1.0));
  ahead += 1.0;
  {{/bands}}
  return clamp(dissolves - ahead, 0.0, 1.0);
  {{/masked}}
}
{{#travels}}

// On a silhouette, a pixel shows two surfaces.
float wl_edge(vec2 uv, inout vec4 bands, out vec4 outline) {
  vec2 place = wl_snapped(uv);
  vec3 other = wl_silhouette(place).xyz;
  vec4 otherBands = bands;
  vec4 otherOutline;
  float weight = wl_edgeOnSurface(place, bands, outline);
  if (other.z > 0.0) {
    weight = mix(weight, wl_edgeOnSurface(place + floor(2.0 * other.xy - 0.5) * wl_pixel, otherBands, otherOutline), other.z);
    bands = mix(bands, otherBands, other.z);
    outline = mix(outline, otherOutline, other.z);
  }
  return weight;
}
{{/travels}}
