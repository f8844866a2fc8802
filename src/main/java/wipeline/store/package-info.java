/** Projects, presets and preferences on disk. */
@NullMarked
package wipeline.store;

import org.jspecify.annotations.NullMarked;
