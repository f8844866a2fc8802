/** Draws frames: the scene once per layer mask, the blend, and the threads that do it. */
@NullMarked
package wipeline.render;

import org.jspecify.annotations.NullMarked;
