package wipeline.cli;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.TypeConversionException;
import wipeline.model.Canvas;
import wipeline.model.Decimals;
import wipeline.model.ExportTarget;
import wipeline.model.FrameRate;
import wipeline.model.Kind;
import wipeline.model.Range;
import wipeline.model.Size;
import wipeline.model.View;
import wipeline.model.Words;
import wipeline.problem.WipelineException;

/** Reads the values of options. What they refuse is a wrong call. */
final class Converters {
    private Converters() {}

    /** A time can be read only once the frame rate is known. */
    static double time(CommandSpec command, String label, Kind.Scalar kind, String typed, FrameRate rate) {
        try {
            return kind.legal().require(kind.unit().read(typed, rate));
        } catch (WipelineException failure) {
            throw new ParameterException(command.commandLine(), label + ": " + failure.getMessage());
        }
    }

    abstract static class Plain<T> implements ITypeConverter<T> {
        abstract T parse(String text);

        @Override
        public T convert(String text) {
            try {
                return parse(text);
            } catch (WipelineException failure) {
                throw new TypeConversionException(failure.getMessage());
            }
        }
    }

    static final class ToSize extends Plain<Size> {
        @Override
        Size parse(String text) {
            Matcher sides = Pattern.compile("(\\d+) ?[xX×] ?(\\d+)").matcher(text.strip());
            if (!sides.matches()) {
                throw new WipelineException("\"" + text + "\" is not a size such as 1920x1080");
            }
            Range legal = new Range(1, Canvas.LONGEST_SIDE);
            return Size.of(
                    legal.require(Decimals.parse(sides.group(1))), legal.require(Decimals.parse(sides.group(2))));
        }
    }

    static final class ToRate extends Plain<FrameRate> {
        @Override
        FrameRate parse(String text) {
            return FrameRate.parse(text);
        }
    }

    static final class ToQuality extends Plain<ExportTarget.Quality> {
        @Override
        ExportTarget.Quality parse(String text) {
            return Words.constant(ExportTarget.Quality.class, "quality", text);
        }
    }

    static final class ToProRes extends Plain<ExportTarget.ProRes> {
        @Override
        ExportTarget.ProRes parse(String text) {
            return Words.constant(ExportTarget.ProRes.class, "flavour", "prores-" + text.toLowerCase(Locale.ROOT));
        }
    }

    static final class ToProgress extends Plain<Double> {
        @Override
        Double parse(String text) {
            return Range.UNIT.require(Decimals.parse(text));
        }
    }

    static final class ToView extends Plain<View> {
        @Override
        View parse(String text) {
            return Words.constant(View.class, "view", text);
        }
    }

    static final class ToAssignment extends Plain<DesignOptions.Assignment> {
        @Override
        DesignOptions.Assignment parse(String text) {
            int sign = text.indexOf('=');
            if (sign < 1) {
                throw new WipelineException("\"" + text + "\" is not PATH=VALUE, such as softness=0.3");
            }
            return new DesignOptions.Assignment(text.substring(0, sign).strip(), text.substring(sign + 1));
        }
    }

    static final class ToTarget extends Plain<ExportTarget> {
        @Override
        ExportTarget parse(String text) {
            return Words.constant(ExportTarget.class, "target", text);
        }
    }

    static final class ToSubject extends Plain<ListCommand.Subject> {
        @Override
        ListCommand.Subject parse(String text) {
            return Words.constant(ListCommand.Subject.class, "list", text);
        }
    }
}
