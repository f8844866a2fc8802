package wipeline.model;

import wipeline.problem.WipelineException;

/** The shape of the way from one key to the next. */
public sealed interface Easing {
    Easing LINEAR = new Linear();
    Easing HOLD = new Steps(1, false);
    Easing EASE_IN_OUT = new Bezier(0.42, 0, 0.58, 1);

    /** How far the value has got at {@code time}, 0 to 1. It may overshoot. */
    double apply(double time);

    /** The easing that traces the same curve when time runs backwards. */
    Easing reversed();

    record Linear() implements Easing {
        @Override
        public double apply(double time) {
            return time;
        }

        @Override
        public Easing reversed() {
            return this;
        }
    }

    /** CSS's {@code cubic-bezier}. */
    record Bezier(double x1, double y1, double x2, double y2) implements Easing {
        private static final int HALVINGS = 40;

        public Bezier {
            if (!(x1 >= 0 && x1 <= 1 && x2 >= 0 && x2 <= 1)) {
                throw new WipelineException("the x of each handle must lie between 0 and 1");
            }
            x1 += 0.0;
            x2 += 0.0;
            y1 = Range.ANY.require(y1) + 0.0;
            y2 = Range.ANY.require(y2) + 0.0;
        }

        @Override
        public double apply(double time) {
            if (time <= 0 || time >= 1) {
                return time;
            }
            double low = 0;
            double high = 1;
            for (int i = 0; i < HALVINGS; i++) {
                double middle = (low + high) / 2;
                if (cubic(x1, x2, middle) < time) {
                    low = middle;
                } else {
                    high = middle;
                }
            }
            return cubic(y1, y2, (low + high) / 2);
        }

        @Override
        public Easing reversed() {
            return new Bezier(mirrored(x2), mirrored(y2), mirrored(x1), mirrored(y1));
        }

        private static double mirrored(double coordinate) {
            return Decimals.rounded(1 - coordinate, 9);
        }

        private static double cubic(double first, double second, double t) {
            return 3 * (1 - t) * t * ((1 - t) * first + t * second) + t * t * t;
        }
    }

    /** CSS's {@code steps}. With {@code early}, each jump comes at the start of its step. */
    record Steps(int count, boolean early) implements Easing {
        public Steps {
            new Range(1, 10_000).require(count);
        }

        @Override
        public double apply(double time) {
            // The nudge keeps a frame that lands on a step from falling short of it by rounding.
            return Math.min(1, (Math.floor(time * count + 1e-9) + (early ? 1 : 0)) / count);
        }

        @Override
        public Easing reversed() {
            return new Steps(count, !early);
        }
    }

    /** Back, bounce and elastic, each defined by its "in" form. */
    record Springy(Spring spring, End end) implements Easing {
        public enum End {
            IN,
            OUT,
            IN_OUT
        }

        @Override
        public double apply(double time) {
            return switch (end) {
                case IN -> spring.in(time);
                case OUT -> 1 - spring.in(1 - time);
                case IN_OUT -> time < 0.5 ? spring.in(2 * time) / 2 : 1 - spring.in(2 - 2 * time) / 2;
            };
        }

        @Override
        public Easing reversed() {
            return new Springy(
                    spring,
                    switch (end) {
                        case IN -> End.OUT;
                        case OUT -> End.IN;
                        case IN_OUT -> End.IN_OUT;
                    });
        }
    }

    enum Spring {
        BACK,
        BOUNCE,
        ELASTIC;

        /** Pulls back by a tenth of the way. */
        private static final double PULL = 1.70158;

        double in(double time) {
            return switch (this) {
                case BACK -> time * time * (time + PULL * (time - 1));
                case BOUNCE -> bounce((1 - time) * 2.75);
                case ELASTIC -> time <= 0 ? 0 : Math.pow(2, 10 * (time - 1)) * Math.cos((time - 1) * Math.TAU / 0.3);
            };
        }

        /** The height of a dropped ball that lands at time 1, and whose every bounce lasts half as long. */
        private static double bounce(double time) {
            double height = 1 - time * time;
            for (double reach = 0.5; reach >= 0.125; reach /= 2) {
                double fromPeak = time - (3 - 3 * reach);
                height = Math.max(height, reach * reach - fromPeak * fromPeak);
            }
            return height;
        }
    }
}
