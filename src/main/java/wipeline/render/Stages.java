package wipeline.render;

/** The sources of a program that shades a whole target. */
record Stages(String vertex, String fragment) {}
