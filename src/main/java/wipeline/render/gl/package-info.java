/** The only code that calls OpenGL. Each object belongs to the thread that opened its context. */
@NullMarked
package wipeline.render.gl;

import org.jspecify.annotations.NullMarked;
