{{! Each item of artwork as a quad, in pixels of the canvas with y up. }}
// A picture with straight alpha, filtered premultiplied so that it has no fringe, whoever loaded it.
vec4 wl_readPicture(sampler2D picture, vec2 dimensions, vec2 uv) {
  vec2 place = uv * dimensions - 0.5;
  vec2 corner = (floor(place) + 0.5) / dimensions;
  vec2 blend = place - floor(place);
  vec2 next = min(corner + 1.0 / dimensions, 1.0 - 0.5 / dimensions);
  corner = max(corner, 0.5 / dimensions);
  vec4 below = mix(wl_premultiplied(texture2D(picture, corner)), wl_premultiplied(texture2D(picture, vec2(next.x, corner.y))), blend.x);
  vec4 above = mix(wl_premultiplied(texture2D(picture, vec2(corner.x, next.y))), wl_premultiplied(texture2D(picture, next)), blend.x);
  return mix(below, above, blend.y);
}

{{#items}}
vec4 {{prefix}}over(vec2 uv, vec4 below) {
  vec2 canvas = wl_canvasHeight * vec2(ratio, 1.0);
  vec2 size = {{#extent}}canvas * {{prefix}}extent{{/extent}}{{^extent}}{{size}}{{/extent}};
  {{#cover}}
  size *= max(canvas.x / size.x, canvas.y / size.y);
  {{/cover}}
  {{#contain}}
  size *= min(canvas.x / size.x, canvas.y / size.y);
  {{/contain}}
  {{#stretch}}
  size = canvas;
  {{/stretch}}
  vec2 pixels = size * {{prefix}}scale / (wl_canvasHeight * wl_pixel.y);
  vec2 offset = wl_turned((uv - {{prefix}}position) * canvas, -{{prefix}}rotation) / max({{prefix}}scale, 1e-6);
  vec2 place = (offset - {{middle}}) / max(size, 1e-6) + 0.5;
  vec2 coverage = clamp(place * pixels + 0.5, 0.0, 1.0) - clamp((place - 1.0) * pixels + 0.5, 0.0, 1.0);
  vec4 color = vec4(coverage.x * coverage.y * {{prefix}}opacity);
  {{#tinted}}
  color *= wl_premultiplied({{prefix}}color);
  {{/tinted}}
  {{#texture}}
  color *= wl_readPicture({{texture}}, {{textureSize}}, clamp(place, 0.0, 1.0));
  {{/texture}}
  {{#linear}}
  vec2 way = wl_heading({{prefix}}angle) * size;
  color *= mix(wl_premultiplied({{prefix}}startColor), wl_premultiplied({{prefix}}endColor), clamp(0.5 + dot(place - 0.5, way) / max(abs(way.x) + abs(way.y), 1e-6), 0.0, 1.0));
  {{/linear}}
  {{#radial}}
  color *= mix(wl_premultiplied({{prefix}}startColor), wl_premultiplied({{prefix}}endColor), min(2.0 * length(place - 0.5), 1.0));
  {{/radial}}
  return {{#normal}}wl_over(color, below){{/normal}}{{#multiply}}color * below + color * (1.0 - below.a) + below * (1.0 - color.a){{/multiply}}{{#screen}}color + below * (1.0 - color){{/screen}}{{#add}}min(color + below, 1.0){{/add}};
}

{{/items}}
vec4 wl_finished(vec2 uv) {
  vec4 color = wl_picture(uv);
  color.rgb = min(color.rgb, color.a);
  {{#items}}
  color = {{prefix}}over(uv, color);
  {{/items}}
  return color;
}
