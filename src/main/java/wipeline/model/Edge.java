package wipeline.model;

/** How the cut and a value of the field relate at one moment. shaders/lib/fronts.glsl is its twin on the GPU. */
public record Edge(double cut, double softness, double bandsWidth) {
    public static Edge of(Design design, double progress) {
        Moment moment = design.moment(progress);
        Transition transition = design.transition();
        return new Edge(
                moment.cut(),
                transition.settings().at(moment).number(Blend.SOFTNESS),
                transition.parts(Stack.BANDS).stream()
                        .mapToDouble(band -> band.settings().at(moment).number(Part.BAND_WIDTH))
                        .sum());
    }

    /** How far the first boundary has got through the field. */
    public double front() {
        return cut * (1 + softness + bandsWidth);
    }

    /** The value of the field where the first boundary is half way. */
    public double level() {
        return front() - softness / 2;
    }

    /** The cut that puts that half-way line on a value of the field. */
    public double cutAt(double field) {
        return Range.UNIT.clamp((field + softness / 2) / (1 + softness + bandsWidth));
    }

    /** Whether the bands are wide enough to hide both pictures for a moment. */
    public boolean covers() {
        return bandsWidth >= 1 + softness;
    }
}
