/** The window, and how its panels are put together. */
@NullMarked
package wipeline.ui;

import org.jspecify.annotations.NullMarked;
