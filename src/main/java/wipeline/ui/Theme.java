package wipeline.ui;

import atlantafx.base.theme.PrimerDark;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import javafx.application.Application;
import javafx.scene.Scene;
import javafx.scene.text.Font;
import wipeline.media.picture.Fonts;
import wipeline.model.Lists;
import wipeline.problem.WipelineException;

/** The typeface and the style sheets. The light theme is only another set of colours. */
final class Theme {
    private static final List<String> SHEETS =
            List.of("controls.css", "window.css", "panels.css", "viewport.css", "timeline.css", "export.css");

    private Theme() {}

    static void loadTypeface() {
        for (String weight : List.of("Regular", "SemiBold")) {
            try (InputStream file = Fonts.openBundled(weight)) {
                Font.loadFont(file, 12);
            } catch (IOException failure) {
                throw WipelineException.cannot("load", "the typeface", failure);
            }
        }
        Application.setUserAgentStylesheet(new PrimerDark().getUserAgentStylesheetBSS());
    }

    static void apply(Scene scene, Path styles, boolean light) {
        scene.getStylesheets()
                .setAll(Lists.inserted(SHEETS, 0, light ? "light.css" : "dark.css").stream()
                        .map(name -> styles.resolve(name).toUri().toString())
                        .toList());
        // A node that is styled before the root has the new sheets would find none of their colours.
        if (scene.getWindow() != null) {
            scene.getRoot().applyCss();
        }
    }
}
