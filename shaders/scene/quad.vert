#version 330 core
// A flat item: the unit square, with (0, 0) at the top left of its picture.
layout(location = 0) in vec2 corner;
uniform mat4 toClip;
// Room for the anti-aliased rim, as a share of the item's size.
uniform vec2 margin;
out vec2 place;

void main() {
  place = corner + (corner * 2.0 - 1.0) * margin;
  gl_Position = toClip * vec4(place, 0.0, 1.0);
}
