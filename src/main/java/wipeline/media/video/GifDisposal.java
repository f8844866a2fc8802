package wipeline.media.video;

import java.util.ArrayList;
import java.util.List;

/**
 * Makes each frame of a GIF clear its place for the next. FFmpeg asks for that only on frames that have clear pixels
 * themselves, so an opaque frame would stay behind all that follow it.
 */
public final class GifDisposal {
    private static final int EXTENSION = 0x21;
    private static final int GRAPHIC_CONTROL = 0xF9;
    private static final int TRAILER = 0x3B;
    private static final int TO_BACKGROUND = 2 << 2;

    private static final int HAS_CLEAR_COLOR = 1;

    private GifDisposal() {}

    public static byte[] clearingEachFrame(byte[] original) {
        byte[] gif = original.clone();
        List<Integer> controls = controlsIn(gif);
        // Decoders clear to the background's colour, unless the frame names a clear one.
        controls.stream()
                .filter(at -> (gif[at] & HAS_CLEAR_COLOR) != 0)
                .findFirst()
                .ifPresent(clear -> {
                    for (int at : controls) {
                        gif[at + 3] = (gif[at] & HAS_CLEAR_COLOR) == 0 ? gif[clear + 3] : gif[at + 3];
                        gif[at] = TO_BACKGROUND | HAS_CLEAR_COLOR;
                    }
                });
        return gif;
    }

    /** Where the flags of each frame lie. */
    private static List<Integer> controlsIn(byte[] gif) {
        List<Integer> controls = new ArrayList<>();
        int at = 13 + paletteLength(gif[10]);
        while (gif[at] != TRAILER) {
            if (gif[at] == EXTENSION && (gif[at + 1] & 255) == GRAPHIC_CONTROL) {
                controls.add(at + 3);
            }
            at += gif[at] == EXTENSION ? 2 : 11 + paletteLength(gif[at + 9]);
            while (gif[at] != 0) {
                at += 1 + (gif[at] & 255);
            }
            at++;
        }
        return controls;
    }

    private static int paletteLength(byte flags) {
        return (flags & 0x80) == 0 ? 0 : 3 << (1 + (flags & 7));
    }
}
