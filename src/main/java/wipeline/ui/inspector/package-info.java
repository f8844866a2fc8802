/** The inspector, whose rows are generated from parameter declarations. */
@NullMarked
package wipeline.ui.inspector;

import org.jspecify.annotations.NullMarked;
