package wipeline.media.mesh;

import de.javagl.jgltf.model.AccessorModel;
import de.javagl.jgltf.model.AnimationModel;
import de.javagl.jgltf.model.NodeModel;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Collectors;
import org.joml.Quaternionf;
import org.jspecify.annotations.Nullable;

/** One of a glTF file's animations, which loops. */
final class GltfAnimation {
    private static final Set<String> PATHS = Set.of("translation", "rotation", "scale", "weights");

    private final List<Channel> channels;
    private final double seconds;

    GltfAnimation(AnimationModel animation) {
        channels = animation.getChannels().stream()
                .filter(channel -> channel.getNodeModel() != null && PATHS.contains(channel.getPath()))
                .map(Channel::new)
                .toList();
        seconds = channels.stream()
                .mapToDouble(channel -> channel.times[channel.times.length - 1])
                .max()
                .orElse(0);
    }

    Set<NodeModel> nodes() {
        return channels.stream().map(channel -> channel.node).collect(Collectors.toSet());
    }

    void pose(double time) {
        channels.forEach(channel ->
                channel.set(channel.valueAt((float) (time > seconds && seconds > 0 ? time % seconds : time))));
    }

    void rest() {
        channels.forEach(channel -> channel.set(channel.atRest));
    }

    private static final class Channel {
        private final NodeModel node;
        private final String path;
        private final AnimationModel.Interpolation interpolation;
        private final float[] times;
        private final float[] values;
        private final float @Nullable [] atRest;

        Channel(AnimationModel.Channel channel) {
            node = channel.getNodeModel();
            path = channel.getPath();
            interpolation = channel.getSampler().getInterpolation();
            times = floatsOf(channel.getSampler().getInput());
            values = floatsOf(channel.getSampler().getOutput());
            atRest = switch (path) {
                case "translation" -> node.getTranslation();
                case "rotation" -> node.getRotation();
                case "scale" -> node.getScale();
                default -> node.getWeights();
            };
        }

        void set(float @Nullable [] value) {
            switch (path) {
                case "translation" -> node.setTranslation(value);
                case "rotation" -> node.setRotation(value);
                case "scale" -> node.setScale(value);
                default -> node.setWeights(value);
            }
        }

        float[] valueAt(float time) {
            int found = Arrays.binarySearch(times, time);
            int before = Math.max(0, found >= 0 ? found : -found - 2);
            int after = Math.min(before + 1, times.length - 1);
            float span = times[after] - times[before];
            float share = span > 0 && interpolation != AnimationModel.Interpolation.STEP
                    ? Math.max(0, time - times[before]) / span
                    : 0;
            float[] value = interpolation == AnimationModel.Interpolation.CUBICSPLINE
                    ? spline(before, after, share, span)
                    : line(before, after, share);
            return path.equals("rotation") ? floatsOf(turnOf(value, 0).normalize()) : value;
        }

        private float[] line(int before, int after, float share) {
            int size = values.length / times.length;
            if (path.equals("rotation")) {
                return floatsOf(turnOf(values, 4 * before).slerp(turnOf(values, 4 * after), share));
            }
            float[] value = new float[size];
            for (int i = 0; i < size; i++) {
                value[i] = (1 - share) * values[size * before + i] + share * values[size * after + i];
            }
            return value;
        }

        /** Each key holds the slope that it is reached with, its value, and the slope that it is left with. */
        private float[] spline(int before, int after, float share, float span) {
            int size = values.length / times.length / 3;
            float rest = 1 - share;
            float[] value = new float[size];
            for (int i = 0; i < size; i++) {
                float first = values[size * (3 * before + 1) + i];
                float last = values[size * (3 * after + 1) + i];
                value[i] = rest * rest * ((1 + 2 * share) * first + share * span * values[size * (3 * before + 2) + i])
                        + share * share * ((1 + 2 * rest) * last - rest * span * values[size * 3 * after + i]);
            }
            return value;
        }

        private static Quaternionf turnOf(float[] numbers, int at) {
            return new Quaternionf(numbers[at], numbers[at + 1], numbers[at + 2], numbers[at + 3]);
        }

        private static float[] floatsOf(Quaternionf turn) {
            return new float[] {turn.x, turn.y, turn.z, turn.w};
        }

        private static float[] floatsOf(AccessorModel accessor) {
            IntToDoubleFunction numbers = GltfGeometry.numbersOf(accessor);
            float[] floats =
                    new float[accessor.getCount() * accessor.getElementType().getNumComponents()];
            for (int i = 0; i < floats.length; i++) {
                floats[i] = (float) numbers.applyAsDouble(i);
            }
            return floats;
        }
    }
}
