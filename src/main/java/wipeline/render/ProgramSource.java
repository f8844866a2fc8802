package wipeline.render;

import wipeline.glsl.Printed;

/** The two shaders of a program. */
record ProgramSource(Printed vertex, Printed fragment) {}
