// How far before the field the edge starts, and how far past it it goes, for pieces to come and go in.
float wl_lead() {
  return {{#leads}}max({{.}}, {{/leads}}0.0{{#leads}}){{/leads}};
}

float wl_trail() {
  return {{#trails}}max({{.}}, {{/trails}}0.0{{#trails}}){{/trails}};
}

// What a boundary has to cross.
float wl_way() {
  return 1.0 + wl_softness{{#hasPieces}} + wl_lead() + wl_trail(){{/hasPieces}};
}

{{#bands}}
float {{prefix}}span() {
  return {{#covers}}wl_way() + 2.0 * {{coverSlack}}{{/covers}}{{^covers}}{{prefix}}width{{/covers}};
}

{{/bands}}
float wl_bandsWidth() {
  return 0.0{{#bands}} + {{prefix}}span(){{/bands}};
}

// From 0 to `end` as the cut goes. With a cover among the bands, it passes `covered` half way.
float wl_paced(float covered, float end) {
  return {{#hasCover}}wl_cut < 0.5 ? 2.0 * wl_cut * covered : mix(covered, end, 2.0 * wl_cut - 1.0){{/hasCover}}{{^hasCover}}wl_cut * end{{/hasCover}};
}

// How far a boundary has got through the field, given the width of the bands ahead of it.
float wl_front(float ahead) {
  return wl_paced({{#upToCover}}{{prefix}}span() + {{/upToCover}}-{{coverSlack}}, wl_way() + wl_bandsWidth()){{#hasPieces}} - wl_lead(){{/hasPieces}} - ahead;
}

// The value of the field where that boundary is half way.
float wl_level(float ahead) {
  return {{#playsMatte}}1.0 - (0.5 + ahead) / (1.0 + wl_bandsWidth()){{/playsMatte}}{{^playsMatte}}wl_front(ahead) - 0.5 * wl_softness{{/playsMatte}};
}

// The side of a pixel-art block, in uv; one pixel without pixel art.
vec2 wl_block() {
  return wl_hasPixelArt ? max(wl_pixel, wl_pixelArt / (wl_canvasHeight * vec2(wl_ratio, 1.0))) : wl_pixel;
}

bool wl_isBlocky() {
  return wl_hasPixelArt && wl_block().y > wl_pixel.y;
}

vec2 wl_blockMiddle(vec2 uv) {
  return wl_isBlocky() ? (floor(uv / wl_block()) + 0.5) * wl_block() : uv;
}
