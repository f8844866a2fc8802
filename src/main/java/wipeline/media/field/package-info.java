/** Maps, logos and strokes as the textures that masks read. */
@NullMarked
package wipeline.media.field;

import org.jspecify.annotations.NullMarked;
