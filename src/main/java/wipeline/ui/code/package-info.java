/** The code panel for gl-transitions. */
@NullMarked
package wipeline.ui.code;

import org.jspecify.annotations.NullMarked;
