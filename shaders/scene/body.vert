#version 330 core
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 coordinates;
layout(location = 3) in vec4 vertexColor;
uniform mat4 toWorld;
uniform mat4 normalToWorld;
uniform mat4 toClip;
uniform mat4 toShadow;
// Lifts the point that is tested for shadow off its own surface.
uniform float shadowLift;
out vec3 place;
out vec3 facing;
out vec2 uv;
out vec4 paint;
out vec3 shadowPlace;

void main() {
  vec4 world = toWorld * vec4(position, 1.0);
  place = world.xyz;
  facing = normalize(mat3(normalToWorld) * normal);
  uv = coordinates;
  paint = vertexColor;
  shadowPlace = (toShadow * vec4(place + facing * shadowLift, 1.0)).xyz * 0.5 + 0.5;
  gl_Position = toClip * world;
}
