/** Draws the items of a side, the artwork and the overlay. */
@NullMarked
package wipeline.render.scene;

import org.jspecify.annotations.NullMarked;
