#version 330 core
// Corners from 0 to 1 across the target.
layout(location = 0) in vec2 corner;

void main() {
  gl_Position = vec4(corner * 2.0 - 1.0, 0.0, 1.0);
}
