/** Builds the objects and connects them. */
@NullMarked
package wipeline.app;

import org.jspecify.annotations.NullMarked;
