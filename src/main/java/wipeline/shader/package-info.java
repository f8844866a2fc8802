/** Composes a transition into GLSL. */
@NullMarked
package wipeline.shader;

import org.jspecify.annotations.NullMarked;
