#version 330 core
in vec3 place;
in vec3 facing;
in vec2 uv;
in vec4 paint;
in vec3 shadowPlace;
out vec4 result;
uniform vec4 baseColor;
uniform vec3 emissive;
uniform float metallic;
uniform float roughness;
uniform float alphaCutoff;
uniform float opacity;
uniform sampler2D colorSkin;
uniform sampler2D metalRoughSkin;
uniform sampler2D specularGlossSkin;
uniform sampler2D normalSkin;
uniform sampler2D occlusionSkin;
uniform sampler2D emissiveSkin;
uniform vec3 specularColor;
uniform float bumpiness;
uniform float occlusion;
uniform sampler2DShadow shadowMap;
uniform vec4 eye;
uniform vec3 ambient;
{{#lights}}
// A direction for a sun, a location for a lamp.
uniform vec3 light{{index}};
uniform vec3 light{{index}}Color;
// A spot's share is this times the way to it, with a 1 appended.
uniform vec4 light{{index}}Cone;
{{/lights}}

vec3 toLinear(vec3 stored) {
  return mix(stored / 12.92, pow((stored + 0.055) / 1.055, vec3(2.4)), step(0.04045, stored));
}

vec3 toSrgb(vec3 light) {
  // Three square roots follow the sRGB curve within a quarter of a level, and cost far less than pow in software.
  vec3 second = sqrt(light);
  vec3 fourth = sqrt(second);
  vec3 curve = 0.6620027 * second + 0.6841221 * fourth - 0.3235836 * sqrt(fourth) - 0.0225411 * light;
  return mix(light * 12.92, curve, step(0.0031308, light));
}

// Lambert and GGX, times pi, so that a light of 1 shows a facing white surface as white.
vec3 reflected(vec3 normal, vec3 toEye, vec3 toLight, vec3 diffuse, vec3 specular, float alpha) {
  vec3 between = normalize(toEye + toLight);
  float lit = max(dot(normal, toLight), 0.0);
  float aligned = max(dot(normal, between), 0.0);
  float grazing = max(dot(toLight, between), 0.1);
  float spread = aligned * aligned * (alpha * alpha - 1.0) + 1.0;
  return lit * (diffuse + specular * (alpha * alpha / (spread * spread * grazing * grazing * (4.0 * alpha + 2.0))));
}

// The map's red runs along the texture's u, and its green against v, wherever those run on the screen.
vec3 bumped(vec3 normal) {
  vec3 slope = (2.0 * texture(normalSkin, uv).rgb - 1.0) * vec3(bumpiness, bumpiness, 1.0);
  vec3 across = cross(dFdy(place), normal);
  vec3 down = cross(normal, dFdx(place));
  float handedness = sign(dot(dFdx(place), across));
  vec3 alongU = across * dFdx(uv.x) + down * dFdy(uv.x);
  vec3 alongV = across * dFdx(uv.y) + down * dFdy(uv.y);
  return normalize(handedness * (slope.x * alongU / max(length(alongU), 1e-18) - slope.y * alongV / max(length(alongV), 1e-18)) + slope.z * normal);
}

void main() {
  vec4 surface = baseColor * paint;
  {{#colorSkin}}
  vec4 texel = texture(colorSkin, uv);
  surface *= vec4(toLinear(texel.rgb), texel.a);
  {{/colorSkin}}
  vec3 light = surface.rgb;
  {{#lit}}
  vec2 finish = vec2(roughness, metallic){{#metalRoughSkin}} * texture(metalRoughSkin, uv).gb{{/metalRoughSkin}};
  vec3 normal = normalize(gl_FrontFacing ? facing : -facing);
  {{#normalSkin}}
  normal = bumped(normal);
  {{/normalSkin}}
  vec3 toEye = normalize(eye.xyz - place * eye.w);
  vec3 diffuse = surface.rgb * (1.0 - finish.y);
  vec3 specular = mix(vec3(0.04), surface.rgb, finish.y);
  {{#glossy}}
  vec4 gloss = {{#specularGlossSkin}}texture(specularGlossSkin, uv){{/specularGlossSkin}}{{^specularGlossSkin}}vec4(1.0){{/specularGlossSkin}};
  specular = specularColor * toLinear(gloss.rgb);
  finish = vec2(1.0 - (1.0 - roughness) * gloss.a, max(specular.r, max(specular.g, specular.b)));
  diffuse *= 1.0 - finish.y;
  light = diffuse + specular;
  {{/glossy}}
  float alpha = max(finish.x * finish.x, 0.02);
  // Metal mirrors its surroundings, for which a sky that is brighter above stands in.
  light *= ambient * (1.0 + finish.y * 0.7 * reflect(-toEye, normal).y);
  {{#occlusionSkin}}
  light *= mix(1.0, texture(occlusionSkin, uv).r, occlusion);
  {{/occlusionSkin}}
  light += emissive{{#emissiveSkin}} * toLinear(texture(emissiveSkin, uv).rgb){{/emissiveSkin}};
  {{#lights}}
  {
    {{#lamp}}
    vec3 offset = light{{index}} - place;
    float strength = 1.0 / max(dot(offset, offset), 0.01);
    vec3 toLight = offset * sqrt(strength);
    {{#spot}}
    float share = clamp(dot(light{{index}}Cone, vec4(toLight, 1.0)), 0.0, 1.0);
    strength *= share * share;
    {{/spot}}
    {{/lamp}}
    {{^lamp}}
    float strength = {{#shadow}}texture(shadowMap, shadowPlace){{/shadow}}{{^shadow}}1.0{{/shadow}};
    vec3 toLight = light{{index}};
    {{/lamp}}
    light += light{{index}}Color * strength * reflected(normal, toEye, toLight, diffuse, specular, alpha);
  }
  {{/lights}}
  {{/lit}}
  {{#cutOut}}
  // Last, since a texture that is read after a neighbour's discard has no defined level of detail.
  if (surface.a < alphaCutoff) discard;
  {{/cutOut}}
  result = vec4(toSrgb(clamp(light, 0.0, 1.0)), 1.0) * opacity{{#translucent}} * surface.a{{/translucent}};
}
