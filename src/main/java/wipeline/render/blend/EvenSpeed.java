package wipeline.render.blend;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import wipeline.media.field.FieldTexture;
import wipeline.model.Design;
import wipeline.model.Size;
import wipeline.model.View;
import wipeline.render.frame.Shot;
import wipeline.render.gl.Program;
import wipeline.render.gl.Target;
import wipeline.render.gl.Texture;
import wipeline.render.gpu.Gpu;
import wipeline.render.gpu.ProgramSource;
import wipeline.shader.Composition;

/** Measures how much of the canvas lies below each value of a field, as the table that even speed looks it up in. */
final class EvenSpeed implements AutoCloseable {
    private static final int WIDTH = Composition.TABLE_WIDTH;
    private static final int LEVELS_PROBED = 48;

    private final Gpu gpu;
    private final Target target = new Target(Texture.Format.FIELD);
    private List<Object> measuredFrom = List.of();
    private FieldTexture table = FieldTexture.of(new Size(WIDTH, 2), _ -> 0);

    EvenSpeed(Gpu gpu) {
        this.gpu = gpu;
    }

    /** One table serves the whole transition, so it is measured half way through, on the authored canvas. */
    static Shot probeFor(Design design, Composition.Field field) {
        return Shot.forScreen(design, 0.5, design.canvasSize().atMost(field.followsLevel() ? 240 : 512), View.FIELD);
    }

    FieldTexture table(ProgramSource raw, Composition.Field field, BlendInputs inputs, Size size) {
        Program program = gpu.program(raw);
        List<Object> from = List.of(raw, size, inputs.readBy(program));
        if (!from.equals(measuredFrom)) {
            inputs.applyTo(program, target, size);
            double[] areas = field.followsLevel() ? areasByLevel(program) : areasOf(shade(program, 0));
            table = FieldTexture.of(
                    new Size(WIDTH, 2), i -> i < WIDTH ? areas[i] : valueWith(areas, (i - WIDTH) / (WIDTH - 1.0)));
            measuredFrom = from;
        }
        return table;
    }

    @Override
    public void close() {
        target.close();
    }

    private float[] shade(Program program, double level) {
        if (program.reads("wl_probedLevel")) {
            program.set("wl_probedLevel", level);
        }
        gpu.drawSquare();
        return target.readField();
    }

    /** A value that many pixels share gets the middle of their area. */
    private static double[] areasOf(float[] values) {
        double[] counts = new double[WIDTH];
        for (float value : values) {
            counts[Math.clamp(Math.round(value * (WIDTH - 1)), 0, WIDTH - 1)]++;
        }
        double[] areas = new double[WIDTH];
        double below = 0;
        for (int i = 0; i < WIDTH; i++) {
            areas[i] = (below + counts[i] / 2) / values.length;
            below += counts[i];
        }
        return areas;
    }

    private double[] areasByLevel(Program program) {
        double[] probed = new double[LEVELS_PROBED + 1];
        for (int step = 1; step < LEVELS_PROBED; step++) {
            double level = (double) step / LEVELS_PROBED;
            float[] values = shade(program, level);
            double area = (double) IntStream.range(0, values.length)
                            .filter(i -> values[i] < level)
                            .count()
                    / values.length;
            probed[step] = area;
        }
        probed[LEVELS_PROBED] = 1;
        double[] areas = new double[WIDTH];
        for (int i = 1; i < WIDTH; i++) {
            double place = (double) i * LEVELS_PROBED / (WIDTH - 1);
            int step = Math.min((int) place, LEVELS_PROBED - 1);
            double area = probed[step] + (probed[step + 1] - probed[step]) * (place - step);
            // It has to keep rising, even while a hole of the logo passes, or the edge could not be found in it.
            areas[i] = Math.max(areas[i - 1] + 2e-5, 0.99 * area + 0.01 * i / (WIDTH - 1));
        }
        return areas;
    }

    private static double valueWith(double[] areas, double area) {
        int found = Arrays.binarySearch(areas, area);
        int above = Math.clamp(found >= 0 ? found : -found - 1, 1, WIDTH - 1);
        double rise = areas[above] - areas[above - 1];
        return (above - 1 + (rise > 0 ? (area - areas[above - 1]) / rise : 0)) / (WIDTH - 1);
    }
}
