/** The library of presets. */
@NullMarked
package wipeline.ui.library;

import org.jspecify.annotations.NullMarked;
