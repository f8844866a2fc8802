package wipeline.cli;

import java.util.function.Function;
import wipeline.export.ExportJob;
import wipeline.model.Design;
import wipeline.model.Export;
import wipeline.model.Size;
import wipeline.render.RenderKit;
import wipeline.render.RenderWorker;
import wipeline.store.PresetLibrary;

/** What the subcommands work with. */
record Services(PresetLibrary library, RenderKit kit, Console console) {
    /** Runs one export of a design, with a progress bar on a terminal. */
    <T> T export(
            String verb, Design design, Size size, Export export, RenderWorker worker, Function<ExportJob, T> work) {
        return console.withProgress(
                verb,
                progress -> work.apply(new ExportJob(design, size, export, kit, worker, library.files(), progress)));
    }
}
