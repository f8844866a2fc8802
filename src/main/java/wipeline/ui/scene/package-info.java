/** The scene panel: layers, their items, the artwork, and which mask sees what. */
@NullMarked
package wipeline.ui.scene;

import org.jspecify.annotations.NullMarked;
