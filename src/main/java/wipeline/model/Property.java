package wipeline.model;

/** One parameter of one owner: a row of the inspector or the timeline. */
public record Property(Owner owner, Parameter<?> parameter) {
    public static final Property CUT = of(Blend.CUT);

    /** A parameter of the transition itself. */
    public static Property of(Parameter<?> parameter) {
        return new Property(Owner.Single.TRANSITION, parameter);
    }
}
