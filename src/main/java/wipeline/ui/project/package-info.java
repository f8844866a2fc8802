/** Projects and files as the user meets them: opening, saving and importing. */
@NullMarked
package wipeline.ui.project;

import org.jspecify.annotations.NullMarked;
