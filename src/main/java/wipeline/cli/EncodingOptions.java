package wipeline.cli;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import wipeline.model.ExportTarget;
import wipeline.model.FileNames;
import wipeline.model.Parameter;
import wipeline.model.Settings;
import wipeline.model.Value;

/** The options of a video file's encoder. */
final class EncodingOptions {
    private final Map<Parameter<?>, Value> given = new LinkedHashMap<>();

    @Option(
            names = "--quality",
            paramLabel = "QUALITY",
            converter = Converters.ToQuality.class,
            description = "For MP4, WebM and WebP: high (the default), medium or low.")
    void quality(ExportTarget.Quality quality) {
        given.put(ExportTarget.QUALITY, Value.of(quality));
    }

    @Option(
            names = "--prores",
            paramLabel = "FLAVOUR",
            converter = Converters.ToProRes.class,
            description = "For MOV: 4444 (the default, with alpha), 422-hq, 422, 422-lt or 422-proxy.")
    void proRes(ExportTarget.ProRes flavour) {
        given.put(ExportTarget.PRORES, Value.of(flavour));
    }

    /** An option that the output would ignore is a wrong call. */
    Settings settingsFor(ExportTarget target, Path output, CommandSpec command) {
        Settings settings = Settings.NONE;
        // A folder of outputs gets the usual ending.
        String extension =
                FileNames.extension(output).isEmpty() && !output.toString().equals("-")
                        ? target.extensions().getFirst()
                        : FileNames.extension(output);
        for (Map.Entry<Parameter<?>, Value> option : given.entrySet()) {
            if (!target.options().contains(option.getKey()) || !ExportTarget.affects(option.getKey(), extension)) {
                throw new ParameterException(
                        command.commandLine(), "--" + option.getKey().key() + " does not apply to " + output);
            }
            settings = settings.with(option.getKey(), option.getValue());
        }
        return settings;
    }
}
