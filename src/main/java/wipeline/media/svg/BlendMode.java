package wipeline.media.svg;

import org.joml.Vector3d;

/** The blend modes of CSS. The renderer's own, which it has for filters, overflow in some of them. */
enum BlendMode {
    NORMAL,
    MULTIPLY,
    SCREEN,
    OVERLAY,
    DARKEN,
    LIGHTEN,
    COLOR_DODGE,
    COLOR_BURN,
    HARD_LIGHT,
    SOFT_LIGHT,
    DIFFERENCE,
    EXCLUSION,
    HUE,
    SATURATION,
    COLOR,
    LUMINOSITY;

    /** Both are premultiplied ARGB. */
    void lay(int[] layer, double opacity, int[] sheet) {
        for (int i = 0; i < sheet.length; i++) {
            if (layer[i] != 0) {
                double upper = opacity * (layer[i] >>> 24) / 255;
                double lower = (sheet[i] >>> 24) / 255.0;
                Vector3d above = colorOf(layer[i]);
                Vector3d below = colorOf(sheet[i]);
                Vector3d color = blended(below, above)
                        .mul(upper * lower)
                        .fma(upper * (1 - lower), above)
                        .fma(lower * (1 - upper), below);
                sheet[i] = levelOf(upper + lower - upper * lower) << 24
                        | levelOf(color.x) << 16
                        | levelOf(color.y) << 8
                        | levelOf(color.z);
            }
        }
    }

    private Vector3d blended(Vector3d below, Vector3d above) {
        return switch (this) {
            case HUE -> withLuma(withSpread(above, spreadOf(below)), lumaOf(below));
            case SATURATION -> withLuma(withSpread(below, spreadOf(above)), lumaOf(below));
            case COLOR -> withLuma(above, lumaOf(below));
            case LUMINOSITY -> withLuma(below, lumaOf(above));
            default -> new Vector3d(blended(below.x, above.x), blended(below.y, above.y), blended(below.z, above.z));
        };
    }

    private double blended(double below, double above) {
        return switch (this) {
            case MULTIPLY -> below * above;
            case SCREEN -> below + above - below * above;
            case OVERLAY -> HARD_LIGHT.blended(/* below= */ above, /* above= */ below);
            case DARKEN -> Math.min(below, above);
            case LIGHTEN -> Math.max(below, above);
            case COLOR_DODGE -> below == 0 ? 0 : Math.min(1, below / (1 - above));
            case COLOR_BURN -> below == 1 ? 1 : 1 - Math.min(1, (1 - below) / above);
            case HARD_LIGHT -> above <= 0.5 ? 2 * below * above : SCREEN.blended(below, 2 * above - 1);
            case SOFT_LIGHT -> {
                double lightened = below <= 0.25 ? ((16 * below - 12) * below + 4) * below : Math.sqrt(below);
                yield below + (2 * above - 1) * (above <= 0.5 ? below * (1 - below) : lightened - below);
            }
            case DIFFERENCE -> Math.abs(below - above);
            case EXCLUSION -> below + above - 2 * below * above;
            default -> above;
        };
    }

    /** What would leave the range is pulled towards grey. */
    private static Vector3d withLuma(Vector3d color, double luma) {
        Vector3d hue = color.sub(new Vector3d(lumaOf(color)), new Vector3d());
        double room = Math.min(luma / Math.max(-lowestOf(hue), 1e-9), (1 - luma) / Math.max(highestOf(hue), 1e-9));
        return hue.mul(Math.min(1, room)).add(luma, luma, luma);
    }

    private static Vector3d withSpread(Vector3d color, double spread) {
        return color.sub(new Vector3d(lowestOf(color)), new Vector3d()).mul(spread / Math.max(spreadOf(color), 1e-9));
    }

    private static double lumaOf(Vector3d color) {
        return color.dot(0.3, 0.59, 0.11);
    }

    private static double spreadOf(Vector3d color) {
        return highestOf(color) - lowestOf(color);
    }

    private static double highestOf(Vector3d color) {
        return Math.max(color.x, Math.max(color.y, color.z));
    }

    private static double lowestOf(Vector3d color) {
        return Math.min(color.x, Math.min(color.y, color.z));
    }

    private static Vector3d colorOf(int premultiplied) {
        return new Vector3d(premultiplied >> 16 & 255, premultiplied >> 8 & 255, premultiplied & 255)
                .div(Math.max(1, premultiplied >>> 24))
                .min(new Vector3d(1));
    }

    private static int levelOf(double share) {
        return Math.clamp(Math.round(255 * share), 0, 255);
    }
}
