package wipeline.render.gpu;

import wipeline.glsl.Printed;

/** The two shaders of a program. */
public record ProgramSource(Printed vertex, Printed fragment) {}
