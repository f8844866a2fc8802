/** The viewport's render thread. */
@NullMarked
package wipeline.render.loop;

import org.jspecify.annotations.NullMarked;
