/** Pictures, footage, models, text and shapes on their way in, and encoders on their way out. */
@NullMarked
package wipeline.media;

import org.jspecify.annotations.NullMarked;
