/** Reads and plays sound. */
@NullMarked
package wipeline.media.sound;

import org.jspecify.annotations.NullMarked;
