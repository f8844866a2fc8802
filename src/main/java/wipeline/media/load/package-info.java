/** Where media comes from, and what is kept of it. */
@NullMarked
package wipeline.media.load;

import org.jspecify.annotations.NullMarked;
