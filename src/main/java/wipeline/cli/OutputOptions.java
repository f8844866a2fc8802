package wipeline.cli;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;
import wipeline.model.ExportTarget;
import wipeline.model.Kind;
import wipeline.model.Parameter;
import wipeline.model.Settings;
import wipeline.model.Value;
import wipeline.model.View;
import wipeline.model.Words;
import wipeline.problem.WipelineException;

/** The options that some targets take. */
final class OutputOptions {
    private final Map<Parameter<?>, Value> given = new LinkedHashMap<>();

    @Mixin
    private EncodingOptions encoding = new EncodingOptions();

    @Spec(Spec.Target.MIXEE)
    private CommandSpec spec = CommandSpec.create();

    @Option(
            names = "--view",
            paramLabel = "VIEW",
            converter = Converters.ToView.class,
            description = "result (the default), from, to, matte, artwork, field or cells.")
    void view(View view) {
        given.put(ExportTarget.VIEW, new Value.Text(Words.id(view)));
    }

    @Option(names = "--hold-before", paramLabel = "SECONDS", description = "Repeat the first frame for this long.")
    void holdBefore(String seconds) {
        number(ExportTarget.HOLD_BEFORE, seconds);
    }

    @Option(names = "--hold-after", paramLabel = "SECONDS", description = "Repeat the last frame for this long.")
    void holdAfter(String seconds) {
        number(ExportTarget.HOLD_AFTER, seconds);
    }

    @Option(
            names = "--motion-blur",
            paramLabel = "SAMPLES",
            arity = "0..1",
            fallbackValue = "8",
            description = "Average this many renders for each frame; 8 if none is given.")
    void motionBlur(String samples) {
        number(ExportTarget.MOTION_BLUR, samples);
    }

    @Option(names = "--16-bit", description = "Work in 16 bits, for PNG and ProRes.")
    void sixteenBits(boolean on) {
        given.put(ExportTarget.SIXTEEN_BITS, new Value.Flag(on));
    }

    @Option(names = "--bake-easing", description = "For a luma map: put the cut's easing into it.")
    void bakeEasing(boolean on) {
        given.put(ExportTarget.BAKE_EASING, new Value.Flag(on));
    }

    @Option(names = "--project", description = "For Godot, Unity and the web: every transition in one export.")
    void wholeProject(boolean on) {
        given.put(ExportTarget.WHOLE_PROJECT, new Value.Flag(on));
    }

    /** An option that the target would ignore is a wrong call. */
    Settings settingsFor(ExportTarget target, Path output) {
        Settings settings = encoding.settingsFor(target, output, spec);
        for (Map.Entry<Parameter<?>, Value> option : given.entrySet()) {
            if (!target.options().contains(option.getKey())) {
                throw mistake(option.getKey().label() + " does not apply to " + Words.id(target));
            }
            settings = settings.with(option.getKey(), option.getValue());
        }
        return settings;
    }

    ParameterException mistake(String message) {
        return new ParameterException(spec.commandLine(), message);
    }

    private void number(Parameter<?> parameter, String text) {
        Kind.Scalar kind = parameter.kind().numbers().orElseThrow();
        try {
            given.put(parameter, Value.of(kind.legal().require(kind.unit().read(text))));
        } catch (WipelineException failure) {
            throw mistake(parameter.label() + ": " + failure.getMessage());
        }
    }
}
