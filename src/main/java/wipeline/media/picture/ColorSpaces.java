package wipeline.media.picture;

import java.util.function.DoubleUnaryOperator;
import org.joml.Matrix3d;
import org.joml.Vector3d;
import wipeline.model.Range;

/** The formulas from other colour spaces to sRGB's linear light. */
public final class ColorSpaces {
    private static final Matrix3d FROM_XYZ_D65 =
            rows(3.2409699, -1.5373832, -0.4986108, -0.9692436, 1.8759675, 0.0415551, 0.0556301, -0.2039770, 1.0569715);
    private static final Matrix3d FROM_XYZ_D50 =
            rows(3.1341360, -1.6173863, -0.4906619, -0.9787955, 1.9162546, 0.0334427, 0.0719554, -0.2289768, 1.4053861);
    private static final Matrix3d FROM_P3 =
            rows(1.2249402, -0.2249402, 0, -0.0420570, 1.0420570, 0, -0.0196376, -0.0786360, 1.0982736);
    private static final Matrix3d OKLAB_TO_CONES =
            rows(1, 0.3963377774, 0.2158037573, 1, -0.1055613458, -0.0638541728, 1, -0.0894841775, -1.2914855480);
    private static final Matrix3d FROM_CONES = rows(
            4.0767417, -3.3077116, 0.2309699, -1.2684380, 2.6097574, -0.3413194, -0.0041961, -0.7034186, 1.7076147);

    private ColorSpaces() {}

    /** From 0 to 1, by sRGB's curve. */
    public static double toLight(double stored) {
        return stored <= 0.04045 ? stored / 12.92 : Math.pow((stored + 0.055) / 1.055, 2.4);
    }

    /** What lies outside sRGB is clipped. */
    public static double toStored(double light) {
        return Range.UNIT.clamp(light <= 0.0031308 ? 12.92 * light : 1.055 * Math.pow(light, 1 / 2.4) - 0.055);
    }

    public static Vector3d ofXyz(Vector3d xyz, boolean d50) {
        return xyz.mul(d50 ? FROM_XYZ_D50 : FROM_XYZ_D65);
    }

    public static Vector3d ofDisplayP3(double red, double green, double blue) {
        return new Vector3d(toLight(red), toLight(green), toLight(blue)).mul(FROM_P3);
    }

    /** With lightness from 0 to 100, under D50. */
    public static Vector3d ofLab(double lightness, double a, double b) {
        DoubleUnaryOperator cubed = f -> f > 6.0 / 29 ? f * f * f : (116 * f - 16) * 27 / 24_389;
        double middle = (lightness + 16) / 116;
        return ofXyz(
                new Vector3d(
                        0.9642957 * cubed.applyAsDouble(middle + a / 500),
                        cubed.applyAsDouble(middle),
                        0.8251046 * cubed.applyAsDouble(middle - b / 200)),
                true);
    }

    public static Vector3d ofOklab(double lightness, double a, double b) {
        Vector3d roots = new Vector3d(lightness, a, b).mul(OKLAB_TO_CONES);
        return new Vector3d(roots).mul(roots).mul(roots).mul(FROM_CONES);
    }

    private static Matrix3d rows(double... numbers) {
        return new Matrix3d().set(numbers).transpose();
    }
}
