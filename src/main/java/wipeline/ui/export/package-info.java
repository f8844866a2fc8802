/** Exporting from the window, and the checker's badge. */
@NullMarked
package wipeline.ui.export;

import org.jspecify.annotations.NullMarked;
