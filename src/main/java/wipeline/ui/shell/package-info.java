/** What every panel works with: the editor, commands, dialogs, messages and background work. */
@NullMarked
package wipeline.ui.shell;

import org.jspecify.annotations.NullMarked;
