/** Draws SVG files as a browser would. */
@NullMarked
package wipeline.media.svg;

import org.jspecify.annotations.NullMarked;
