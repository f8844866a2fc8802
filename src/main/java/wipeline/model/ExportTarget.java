package wipeline.model;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** What a transition can be exported as. */
public enum ExportTarget {
    PRESET("Preset", "wipe", "A .wipe file with the transition and all that it needs, to apply to other projects."),
    GODOT("Godot 4", "", "An addon that changes scene, or blends two cull masks of one camera."),
    UNITY("Unity", " unitypackage", "A package for the Built-in pipeline and URP: a folder, or a .unitypackage."),
    WEB("Web", "", "An ES module that blends pictures or covers a page, a three.js pass, and a demo."),
    GL_TRANSITION("gl-transition", "glsl", "One .glsl file for any gl-transitions runtime."),
    ISF("ISF 2", "fs", "One .fs transition for VJ and video tools."),
    OBS_STINGER("OBS stinger", "webm mov", "Bands, outline and artwork over transparency, with the transition point."),
    // No ProRes: OBS decodes its levels in one way on a Mac and in another elsewhere.
    OBS_MATTE("OBS track matte", "webm", "Artwork and matte side by side, for wipes that never cover the screen."),
    LUMA_MAP("Luma map", "pgm png", "A 16-bit wipe map for Kdenlive, Shotcut, Premiere, After Effects and Resolve."),
    FFMPEG("FFmpeg", "", "A matte, the artwork, and a script that joins two clips with them."),
    VIDEO(
            "Video",
            "mp4 webm mov gif webp png",
            "The whole picture as MP4, WebM, ProRes, GIF, WebP or numbered PNG files.");

    public enum Quality {
        HIGH,
        MEDIUM,
        LOW
    }

    public enum ProRes {
        PRORES_4444,
        PRORES_422_HQ,
        PRORES_422,
        PRORES_422_LT,
        PRORES_422_PROXY
    }

    public static final Parameter<Boolean> BAKE_EASING = Parameter.toggle(
            "bakeEasing", "Bake easing", false, "Put the cut's easing into the map, so that a linear wipe plays it.");
    public static final Parameter<Boolean> WHOLE_PROJECT = Parameter.toggle(
            "project",
            "Whole project",
            false,
            "Put every transition into one export, from which a game picks by name.");
    public static final Parameter<View> VIEW = Parameter.choice(
            "view", "View", "The whole picture, or one part of it, such as the matte for a video editor.", View.class);
    public static final Parameter<Double> HEIGHT = Parameter.number(
                    "height",
                    "Height",
                    Unit.PIXELS,
                    0,
                    0,
                    2160,
                    "The video's height; its width follows. 0 is the canvas's.")
            .legal(0, Canvas.LONGEST_SIDE)
            .constant();
    public static final Parameter<Quality> QUALITY = Parameter.choice(
            "quality", "Quality", "For MP4, WebM and WebP. Each step down makes the file much smaller.", Quality.class);
    public static final Parameter<ProRes> PRORES =
            Parameter.choice("prores", "Flavour", "For MOV. Only 4444 keeps transparency.", ProRes.class);
    public static final Parameter<Boolean> SIXTEEN_BITS = Parameter.toggle(
            "sixteenBits",
            "16 bits",
            false,
            "Work in 16 bits, for PNG and ProRes. ProRes does so by itself when a clip has more than 8.");
    public static final Parameter<Double> HOLD_BEFORE = Parameter.number(
                    "holdBefore", "Hold before", Unit.SECONDS, 0, 0, 3, "How long the first frame stands still.")
            .legal(0, 600)
            .constant();
    public static final Parameter<Double> HOLD_AFTER = Parameter.number(
                    "holdAfter", "Hold after", Unit.SECONDS, 0, 0, 3, "How long the last frame stands still.")
            .legal(0, 600)
            .constant();
    public static final Parameter<Double> MOTION_BLUR = Parameter.number(
                    "motionBlur",
                    "Time samples",
                    Unit.COUNT,
                    1,
                    1,
                    16,
                    "Average this many renders over half of each frame. It blurs what Motion blur does not follow. 1 is off.")
            .legal(1, 64)
            .constant();

    private final String label;
    private final String extensions;
    private final String help;

    ExportTarget(String label, String extensions, String help) {
        this.label = label;
        this.extensions = extensions;
        this.help = help;
    }

    public String label() {
        return label;
    }

    public String help() {
        return help;
    }

    /** What its output's name may end in, the usual one first. An empty one stands for a folder. */
    public List<String> extensions() {
        return List.of(extensions.split(" ", -1));
    }

    public List<Parameter<?>> options() {
        return switch (this) {
            case LUMA_MAP -> List.of(BAKE_EASING);
            case VIDEO -> List.of(VIEW, HEIGHT, QUALITY, PRORES, HOLD_BEFORE, HOLD_AFTER, MOTION_BLUR, SIXTEEN_BITS);
            case OBS_STINGER, OBS_MATTE -> List.of(MOTION_BLUR);
            case GODOT, UNITY, WEB -> List.of(WHOLE_PROJECT);
            case PRESET, GL_TRANSITION, ISF, FFMPEG -> List.of();
        };
    }

    /** Whether an option has any effect on a file of this ending. */
    public static boolean affects(Parameter<?> option, String extension) {
        return Map.of(QUALITY, List.of("mp4", "webm", "webp"), PRORES, List.of("mov"))
                .getOrDefault(option, List.of(extension))
                .contains(extension);
    }

    /** Whether a path can be its output. Any name will do for a folder. */
    public boolean takes(Path output) {
        return extensions().contains("") || extensions().contains(FileNames.extension(output));
    }
}
