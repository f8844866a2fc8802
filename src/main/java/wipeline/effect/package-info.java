/** Reads effect files and gl-transitions into declarations, and checks that their code is safe to run. */
@NullMarked
package wipeline.effect;

import org.jspecify.annotations.NullMarked;
