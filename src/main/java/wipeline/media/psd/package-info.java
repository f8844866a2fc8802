/** Reads Photoshop files, with their layers. */
@NullMarked
package wipeline.media.psd;

import org.jspecify.annotations.NullMarked;
