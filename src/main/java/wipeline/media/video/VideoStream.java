package wipeline.media.video;

import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;
import wipeline.model.Size;

/** What FFmpeg says of a clip's picture: its shape, and how its numbers stand for colour. */
record VideoStream(JsonNode probed) {
    private static final Set<String> HDR_TRANSFERS = Set.of("smpte2084", "arib-std-b67");
    private static final Set<String> WIDE_PRIMARIES = Set.of("bt2020", "smpte432", "smpte431");

    boolean isEmpty() {
        return probed.path("width").asInt(0) == 0;
    }

    /** As it is shown: upright, and with square pixels. */
    Size size() {
        Size shown = Size.of(
                probed.path("width").asInt(0) * ratio("sample_aspect_ratio"),
                probed.path("height").asInt(0));
        boolean sideways =
                probed.findValues("rotation").stream().anyMatch(degrees -> Math.abs(degrees.asInt(0)) % 180 == 90);
        return sideways ? shown.sideways() : shown;
    }

    double secondsPerTick() {
        return ratio("time_base");
    }

    /** The rate that its timestamps keep to, which a clip of variable rate may overstate. */
    double baseRate() {
        return ratio("r_frame_rate");
    }

    boolean hasMoreThanEightBits() {
        return text("pix_fmt").matches(".*(9|10|12|14|16|48|64|f32)(le|be)");
    }

    boolean hasAlpha() {
        return text("pix_fmt").matches("(yuva|gbrap|pal8|ya|rgba|bgra|argb|abgr).*")
                || alphaDecoder().isPresent();
    }

    /** FFmpeg's own VP8 and VP9 decoders drop alpha. */
    Optional<String> alphaDecoder() {
        boolean tagged = probed.path("tags")
                .propertyStream()
                .anyMatch(tag -> tag.getKey().equalsIgnoreCase("alpha_mode")
                        && tag.getValue().asString("").equals("1"));
        return Optional.of(text("codec_name").equals("vp8") ? "libvpx" : "libvpx-vp9")
                .filter(_ -> tagged);
    }

    /** The filters that make whole frames of fields, and leave the clock alone. They end in a comma. */
    String deinterlacing() {
        return text("field_order").matches("tt|bb|tb|bt")
                ? "bwdif=mode=send_frame:deint=interlaced,settb=" + text("time_base") + ","
                : "";
    }

    /** How many frames its decoder holds back to put them in order. */
    int reordering() {
        return probed.path("has_b_frames").asInt(0);
    }

    boolean isHighRange() {
        return HDR_TRANSFERS.contains(text("color_transfer"));
    }

    boolean isWideGamut() {
        return WIDE_PRIMARIES.contains(text("color_primaries"));
    }

    /** The filter that names the matrix which players assume, for a clip that names none. It ends in a comma. */
    String tagging() {
        return isUntagged() ? "setparams=colorspace=" + matrix() + "," : "";
    }

    /** Empty unless a matrix is all that lies between its samples and sRGB. */
    Optional<Planes.Coding> coding() {
        if (!text("pix_fmt").matches("yuvj?42[02]p.*") || hasAlpha() || isHighRange() || isWideGamut()) {
            return Optional.empty();
        }
        boolean fullRange = text("color_range").equals("pc") || text("pix_fmt").startsWith("yuvj");
        return Matrix.named(matrix())
                .map(matrix ->
                        new Planes.Coding(matrix, fullRange, text("pix_fmt").contains("420")));
    }

    /** As in JPEG. Most video has it level with the left pixel of each pair. */
    boolean hasCentredChroma() {
        return text("chroma_location").equals("center");
    }

    private boolean isUntagged() {
        return text("color_space").matches("|unknown") && text("pix_fmt").startsWith("yuv");
    }

    private String matrix() {
        boolean highDefinition =
                probed.path("width").asInt(0) > 1024 || probed.path("height").asInt(0) > 576;
        return !isUntagged() ? text("color_space") : highDefinition ? "bt709" : "smpte170m";
    }

    private String text(String key) {
        return probed.path(key).asString("");
    }

    private double ratio(String key) {
        Matcher parts = Pattern.compile("([1-9]\\d*)[:/]([1-9]\\d*)").matcher(text(key));
        return parts.matches() ? Double.parseDouble(parts.group(1)) / Double.parseDouble(parts.group(2)) : 1;
    }
}
