/** Controls that show a value and report gestures, and know nothing of the document. */
@NullMarked
package wipeline.ui.control;

import org.jspecify.annotations.NullMarked;
