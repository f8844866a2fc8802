/** Reads and writes clips. */
@NullMarked
package wipeline.media.video;

import org.jspecify.annotations.NullMarked;
