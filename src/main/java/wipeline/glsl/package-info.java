/** GLSL as a typed tree: reading it, linking it, bounding its work, and printing it for each target. Nothing else looks inside shader text. */
@NullMarked
package wipeline.glsl;

import org.jspecify.annotations.NullMarked;
