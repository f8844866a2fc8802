package wipeline.model;

import java.util.List;

/** What an item is. Each kind's first parameter is the key that marks it in a file. */
@SuppressWarnings("ImmutableEnumChecker") // Lists.joined and List.of give immutable lists.
public enum ItemKind {
    IMAGE(Placement.FLAT, Flat.IMAGE, Flat.FIT, Flat.PSD_LAYER, Relief.PICTURE, Relief.WHITE, Relief.NEAR, Relief.FAR),
    VIDEO(
            Placement.FLAT,
            Flat.VIDEO,
            Flat.FIT,
            Flat.START,
            Flat.VOLUME,
            Relief.CLIP,
            Relief.WHITE,
            Relief.NEAR,
            Relief.FAR),
    TEXT(Placement.FLAT, Flat.TEXT, Flat.FONT, Flat.BOLD, Flat.FONT_SIZE, Flat.COLOR, Flat.ALIGN),
    SHAPE(
            Placement.FLAT,
            Flat.SHAPE,
            Flat.SHAPE_SIZE,
            Flat.RADIUS,
            Flat.POINTS,
            Flat.WAIST,
            Flat.FILL,
            Flat.STROKE,
            Flat.STROKE_WIDTH),
    GRADIENT(Placement.FLAT, Flat.GRADIENT, Flat.START_COLOR, Flat.END_COLOR, Flat.ANGLE, Flat.EXTENT),
    MESH(
            Placement.SOLID,
            Solid.MESH,
            Solid.SIZE,
            Solid.SEGMENTS,
            Flat.COLOR,
            Solid.METALLIC,
            Solid.ROUGHNESS,
            Solid.EMISSIVE),
    MODEL(Placement.SOLID, Solid.MODEL, Solid.NODES, Solid.ANIMATIONS, Solid.ANIMATION_START, Solid.FRAMED),
    LIGHT(
            List.of(Placement.LOCATION.when(Solid.LIGHT, Solid.Light.POINT)),
            Solid.LIGHT,
            Flat.COLOR,
            Solid.INTENSITY,
            Solid.AZIMUTH,
            Solid.ELEVATION,
            Solid.SHADOW),
    /** Last, since other kinds have a colour too. */
    COLOR(Placement.FLAT, Flat.COLOR, Flat.EXTENT);

    private final List<Parameter<?>> parameters;

    ItemKind(List<Parameter<?>> placement, Parameter<?>... own) {
        parameters = Lists.joined(List.of(own), placement);
    }

    public List<Parameter<?>> parameters() {
        return parameters;
    }

    public Parameter<?> marker() {
        return parameters.getFirst();
    }

    public boolean isFlat() {
        return this != MESH && this != MODEL && this != LIGHT;
    }

    public String label() {
        return this == COLOR ? "Colour" : Words.label(Words.id(this));
    }
}
