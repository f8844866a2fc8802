/** Runs a composition: its fields, its passes and its blend. */
@NullMarked
package wipeline.render.blend;

import org.jspecify.annotations.NullMarked;
