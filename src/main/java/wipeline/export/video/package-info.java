/** Exports that are pictures: video, stingers, mattes and wipe maps. */
@NullMarked
package wipeline.export.video;

import org.jspecify.annotations.NullMarked;
