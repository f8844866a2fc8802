/** The viewport: rendered frames, and the handles that edit them directly. */
@NullMarked
package wipeline.ui.viewport;

import org.jspecify.annotations.NullMarked;
