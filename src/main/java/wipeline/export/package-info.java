/** Turns designs into files. */
@NullMarked
package wipeline.export;

import org.jspecify.annotations.NullMarked;
