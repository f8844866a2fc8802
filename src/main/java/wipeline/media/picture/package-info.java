/** Still pictures, text and shapes. */
@NullMarked
package wipeline.media.picture;

import org.jspecify.annotations.NullMarked;
