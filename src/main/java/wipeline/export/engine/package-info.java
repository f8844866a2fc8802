/** Exports that are shaders: gl-transitions, ISF, the web, Godot and Unity. */
@NullMarked
package wipeline.export.engine;

import org.jspecify.annotations.NullMarked;
