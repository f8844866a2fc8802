/** One context with its programs and textures. */
@NullMarked
package wipeline.render.gpu;

import org.jspecify.annotations.NullMarked;
