package wipeline.model;

import java.util.Optional;

/** The parameters of the depth map that a picture or a clip can bring, for the world masks. */
public final class Relief {
    public enum White {
        NEAR,
        FAR
    }

    private static final String HELP =
            "A grey picture of how far away each part is, for the world masks. Its far end is sky.";

    public static final Parameter<Asset> PICTURE = Parameter.file("depthMap", "Depth map", MediaType.IMAGE, HELP);
    public static final Parameter<Asset> CLIP = Parameter.file("depthMap", "Depth map", MediaType.VIDEO, HELP);
    public static final Parameter<White> WHITE = Parameter.choice(
                    "depthWhite", "White is", "Which end of the depth map is white.", White.class)
            .whenSet(PICTURE, MediaType.IMAGE, MediaType.VIDEO);
    public static final Parameter<Double> NEAR = Parameter.number(
                    "depthNear",
                    "Nearest",
                    Unit.NUMBER,
                    4,
                    0.1,
                    20,
                    "How far from the camera the depth map's near end is.")
            .legal(0.001, 1e6)
            .whenSet(PICTURE, MediaType.IMAGE, MediaType.VIDEO);
    public static final Parameter<Double> FAR = Parameter.number(
                    "depthFar", "Farthest", Unit.NUMBER, 16, 1, 100, "How far from the camera its far end is.")
            .legal(0.001, 1e6)
            .whenSet(PICTURE, MediaType.IMAGE, MediaType.VIDEO);

    private Relief() {}

    public static Optional<Asset> mapOf(Item item) {
        return item.kind() == ItemKind.IMAGE || item.kind() == ItemKind.VIDEO
                ? item.settings().asset(PICTURE)
                : Optional.empty();
    }
}
