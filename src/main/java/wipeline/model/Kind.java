package wipeline.model;

import java.util.List;
import java.util.Optional;

/** What sort of value a parameter takes, which decides its control, its JSON form and its uniform. */
public sealed interface Kind {
    /** A number. The slider range is what is useful; the legal range is what is accepted. */
    record Scalar(Unit unit, Range slider, Range legal) implements Kind {}

    /** Two to four numbers that belong together. */
    record Vector(int size, Scalar each) implements Kind {}

    record Choice(List<String> options) implements Kind {
        public Choice {
            options = List.copyOf(options);
        }
    }

    record File(List<MediaType> types) implements Kind {
        public File(MediaType type) {
            this(List.of(type));
        }
    }

    /** The kinds that need no further description. */
    enum Plain implements Kind {
        /** Degrees counter-clockwise, from "to the right". */
        DIRECTION,
        /** A place on the canvas: (0, 0) at the bottom left, (1, 1) at the top right. */
        POINT,
        COLOR,
        TOGGLE,
        TEXT,
        FONT,
        /** A layer mask. */
        LAYERS,
        /** Some names out of a list, such as a model's top-level nodes. */
        NAMES,
        STROKES,
        RATE
    }

    /** How each of this kind's numbers is shown and limited, if it is made of numbers. */
    default Optional<Scalar> numbers() {
        return switch (this) {
            case Scalar scalar -> Optional.of(scalar);
            case Vector vector -> Optional.of(vector.each());
            case Plain.DIRECTION -> Optional.of(new Scalar(Unit.DEGREES, new Range(0, 360), Range.ANY));
            case Plain.POINT -> Optional.of(new Scalar(Unit.NUMBER, Range.UNIT, new Range(-100, 100)));
            case Choice _, File _, Plain _ -> Optional.empty();
        };
    }
}
