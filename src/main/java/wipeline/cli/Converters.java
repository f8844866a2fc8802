package wipeline.cli;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;
import wipeline.model.Blend;
import wipeline.model.Canvas;
import wipeline.model.Decimals;
import wipeline.model.ExportTarget;
import wipeline.model.FrameRate;
import wipeline.model.Range;
import wipeline.model.Size;
import wipeline.model.Unit;
import wipeline.model.View;
import wipeline.model.Words;
import wipeline.problem.WipelineException;

/** Reads the values of options. What they refuse is a wrong call. */
final class Converters {
    private Converters() {}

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

    static final class ToDuration extends Plain<Double> {
        @Override
        Double parse(String text) {
            return Blend.DURATION.kind().numbers().orElseThrow().legal().require(Unit.SECONDS.read(text));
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

    static final class ToAssignment extends Plain<SourceOptions.Assignment> {
        @Override
        SourceOptions.Assignment parse(String text) {
            int sign = text.indexOf('=');
            if (sign < 1) {
                throw new WipelineException("\"" + text + "\" is not PATH=VALUE, such as softness=0.3");
            }
            return new SourceOptions.Assignment(text.substring(0, sign).strip(), text.substring(sign + 1));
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
