package wipeline.media.picture;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.lwjgl.util.freetype.FreeType.FT_Done_FreeType;
import static org.lwjgl.util.freetype.FreeType.FT_Init_FreeType;
import static org.lwjgl.util.freetype.FreeType.FT_LOAD_COLOR;
import static org.lwjgl.util.freetype.FreeType.FT_LOAD_RENDER;
import static org.lwjgl.util.freetype.FreeType.FT_Load_Glyph;
import static org.lwjgl.util.freetype.FreeType.FT_New_Face;
import static org.lwjgl.util.freetype.FreeType.FT_PIXEL_MODE_BGRA;
import static org.lwjgl.util.freetype.FreeType.FT_Select_Size;
import static org.lwjgl.util.freetype.FreeType.FT_Set_Pixel_Sizes;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_blob_create_from_file;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_blob_destroy;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_buffer_add_utf8;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_buffer_create;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_buffer_destroy;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_buffer_get_glyph_infos;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_buffer_guess_segment_properties;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_face_create;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_face_destroy;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_font_create;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_font_destroy;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_shape;

import java.io.File;
import java.io.IOException;
import java.nio.ByteOrder;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.Platform;
import org.lwjgl.system.linux.DynamicLinkLoader;
import org.lwjgl.util.freetype.FT_Bitmap;
import org.lwjgl.util.freetype.FT_Face;
import org.lwjgl.util.freetype.FreeType;
import wipeline.model.Size;

/** Pictures of emoji from the system's own colour font, which Java cannot draw. */
public final class Emoji {
    private static final Pattern IN_COLOR =
            Pattern.compile("\\p{IsEmoji_Presentation}[^\\uFE0E]*|\\p{IsEmoji}.*[\\uFE0F\\u200D\\u20E3].*");
    private static final int PIXELS = 512;
    private static final Map<String, Optional<Bitmap>> PICTURES = new ConcurrentHashMap<>();

    private static final int RTLD_DEEPBIND = 8;

    private Emoji() {}

    /** @param cluster what a reader takes for one character */
    static Optional<Bitmap> pictureOf(String cluster) {
        return IN_COLOR.matcher(cluster).matches()
                ? PICTURES.computeIfAbsent(cluster, _ -> fontFile().flatMap(file -> draw(file, cluster)))
                : Optional.empty();
    }

    public static boolean isIn(String text) {
        return Pattern.compile("\\X")
                .matcher(text)
                .results()
                .anyMatch(cluster -> pictureOf(cluster.group()).isPresent());
    }

    private static Optional<String> fontFile() {
        try {
            String file = switch (Platform.get()) {
                case MACOSX -> "/System/Library/Fonts/Apple Color Emoji.ttc";
                case WINDOWS -> System.getenv("WINDIR") + "\\Fonts\\seguiemj.ttf";
                case LINUX, FREEBSD ->
                    new String(
                            new ProcessBuilder("fc-match", "-f", "%{file}", "emoji:color=true")
                                    .start()
                                    .getInputStream()
                                    .readAllBytes(),
                            UTF_8);
            };
            return Optional.of(file).filter(name -> new File(name).isFile());
        } catch (IOException _) {
            return Optional.empty();
        }
    }

    /**
     * Linux would mix the bundled FreeType with the system's, which GTK and AWT use, and crash. So the system's takes
     * the name first, and ours is made to call only itself.
     */
    private static void loadApart() {
        if (Platform.get() == Platform.LINUX) {
            DynamicLinkLoader.dlopen("libfreetype.so.6", DynamicLinkLoader.RTLD_LAZY);
            DynamicLinkLoader.dlopen(
                    Configuration.LIBRARY_PATH.get() + "/libfreetype.so", DynamicLinkLoader.RTLD_NOW | RTLD_DEEPBIND);
        }
    }

    private static synchronized Optional<Bitmap> draw(String file, String cluster) {
        loadApart();
        int glyph = glyphOf(file, cluster);
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer library = stack.callocPointer(1);
            PointerBuffer opened = stack.callocPointer(1);
            FT_Init_FreeType(library);
            try {
                if (glyph == 0 || FT_New_Face(library.get(0), file, 0, opened) != 0) {
                    return Optional.empty();
                }
                FT_Face face = FT_Face.create(opened.get(0));
                // A font of pictures has a few sizes, of which the last is the largest.
                if (face.num_fixed_sizes() > 0) {
                    FT_Select_Size(face, face.num_fixed_sizes() - 1);
                } else {
                    FT_Set_Pixel_Sizes(face, PIXELS, PIXELS);
                }
                return FT_Load_Glyph(face, glyph, FT_LOAD_COLOR | FT_LOAD_RENDER) == 0
                        ? copyOf(requireNonNull(face.glyph()).bitmap())
                        : Optional.empty();
            } finally {
                FT_Done_FreeType(library.get(0));
            }
        }
    }

    /** A flag, a family or a tone of skin is several characters, which the font makes one glyph. */
    private static int glyphOf(String file, String cluster) {
        // The build of FreeType has HarfBuzz in it.
        Configuration.HARFBUZZ_LIBRARY_NAME.set(FreeType.getLibrary());
        long blob = hb_blob_create_from_file(file);
        long face = hb_face_create(blob, 0);
        long font = hb_font_create(face);
        long text = hb_buffer_create();
        hb_buffer_add_utf8(text, cluster, 0, -1);
        hb_buffer_guess_segment_properties(text);
        hb_shape(font, text, null);
        int glyph = requireNonNull(hb_buffer_get_glyph_infos(text)).get(0).codepoint();
        hb_buffer_destroy(text);
        hb_font_destroy(font);
        hb_face_destroy(face);
        hb_blob_destroy(blob);
        return glyph;
    }

    private static Optional<Bitmap> copyOf(FT_Bitmap drawn) {
        Size size = new Size(drawn.width(), drawn.rows());
        if (drawn.pixel_mode() != FT_PIXEL_MODE_BGRA || size.area() == 0) {
            return Optional.empty();
        }
        int[] pixels = new int[size.area()];
        requireNonNull(drawn.buffer(4 * size.area()))
                .order(ByteOrder.LITTLE_ENDIAN)
                .asIntBuffer()
                .get(pixels);
        return Optional.of(new Bitmap(size, pixels));
    }
}
