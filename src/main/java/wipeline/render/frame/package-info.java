/** What is asked of one frame, and what comes up while it is made. */
@NullMarked
package wipeline.render.frame;

import org.jspecify.annotations.NullMarked;
