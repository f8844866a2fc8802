// Filter: Flash
// Burns a side out to a colour, highlights first.

// Strength: At 100%, only the colour is left.
uniform float strength; // percent = 0
// Colour: The colour of the flash.
uniform vec4 color; // color = #ffffff

vec4 shade(vec4 picture, vec2 uv, float tap) {
  float amount = strength * color.a;
  vec3 burnt = picture.rgb * (1.0 + 3.0 * amount * color.rgb);
  return vec4(mix(burnt, color.rgb * picture.a, amount * amount), picture.a);
}
