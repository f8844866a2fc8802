package wipeline.media.mesh;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import wipeline.model.Lists;
import wipeline.model.Solid;

/** The built-in meshes, each filling the unit cube about the origin. */
public final class Primitives {
    private static final int MOST_FACETED = 12;
    private static final Map<String, Geometry> MADE = new ConcurrentHashMap<>();

    /** A point of an outline that is spun about the Y axis, with its normal. */
    private record Ring(double radius, double height, double outward, double upward) {}

    private static final List<Ring> BASE = List.of(new Ring(0, -0.5, 0, -1), new Ring(0.5, -0.5, 0, -1));
    private static final List<Ring> TOP = List.of(new Ring(0.5, 0.5, 0, 1), new Ring(0, 0.5, 0, 1));
    private static final List<Ring> CYLINDER =
            Lists.joined(Lists.joined(BASE, List.of(new Ring(0.5, -0.5, 1, 0), new Ring(0.5, 0.5, 1, 0))), TOP);
    private static final List<Ring> CONE =
            Lists.joined(BASE, List.of(new Ring(0.5, -0.5, 2, 1), new Ring(0, 0.5, 2, 1)));

    private Primitives() {}

    public static Geometry of(Solid.Primitive form, int segments) {
        return MADE.computeIfAbsent(form.name() + segments, _ -> make(form, segments));
    }

    private static Geometry make(Solid.Primitive form, int segments) {
        int half = Math.max(2, segments / 2);
        return switch (form) {
            case SPHERE -> spun(arc(half, Math.PI, 0, 0.5, 0.5), segments, 1);
            case TORUS -> spun(arc(Math.max(3, half), Math.TAU, 0.375, 0.125, 0.125), segments, 1);
            case CYLINDER -> spun(CYLINDER, segments, 1);
            case CONE -> spun(CONE, segments, 1);
            // A square is a circle of four segments, with its corners pushed out.
            case PLANE -> spun(List.of(new Ring(0.5, 0, 0, 1), new Ring(0, 0, 0, 1)), 4, Math.sqrt(2));
            case BOX -> spun(CYLINDER, 4, Math.sqrt(2));
        };
    }

    private static List<Ring> arc(int steps, double angle, double center, double width, double height) {
        return IntStream.rangeClosed(0, steps)
                .mapToDouble(step -> angle * step / steps)
                .mapToObj(turn -> new Ring(
                        center + width * Math.sin(turn), -height * Math.cos(turn), Math.sin(turn), -Math.cos(turn)))
                .toList();
    }

    private static Geometry spun(List<Ring> outline, int segments, double spread) {
        float[] vertices = Geometry.blankVertices(outline.size() * segments);
        IntStream.Builder indices = IntStream.builder();
        for (int row = 0; row < outline.size(); row++) {
            Ring ring = outline.get(row);
            boolean joinsPrevious = row > 0
                    && (ring.radius() != outline.get(row - 1).radius()
                            || ring.height() != outline.get(row - 1).height());
            for (int column = 0; column < segments; column++) {
                float turn = (float) (Math.TAU * (column + 0.5) / segments);
                int here = row * segments + column;
                Geometry.put(
                        new Vector3f(0, (float) ring.height(), (float) (ring.radius() * spread)).rotateY(turn),
                        vertices,
                        here * Geometry.STRIDE);
                Geometry.put(
                        new Vector3f(0, (float) ring.upward(), (float) ring.outward())
                                .normalize()
                                .rotateY(turn),
                        vertices,
                        here * Geometry.STRIDE + Geometry.NORMAL);
                if (joinsPrevious) {
                    int next = row * segments + (column + 1) % segments;
                    IntStream.of(here - segments, next - segments, next, here - segments, next, here)
                            .forEach(indices);
                }
            }
        }
        Geometry smooth = new Geometry(vertices, indices.build().toArray());
        return segments <= MOST_FACETED ? smooth.faceted() : smooth;
    }
}
