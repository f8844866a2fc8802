/** The editor without a window: edits as pure functions, history, gestures and selection. */
@NullMarked
package wipeline.edit;

import org.jspecify.annotations.NullMarked;
