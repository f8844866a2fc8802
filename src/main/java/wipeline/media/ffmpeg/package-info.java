/** FFmpeg as a child process. */
@NullMarked
package wipeline.media.ffmpeg;

import org.jspecify.annotations.NullMarked;
