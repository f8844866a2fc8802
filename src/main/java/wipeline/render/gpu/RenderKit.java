package wipeline.render.gpu;

import java.nio.file.Path;
import wipeline.media.MediaLibrary;
import wipeline.model.Item;
import wipeline.model.ItemKind;
import wipeline.model.Role;
import wipeline.model.Words;
import wipeline.shader.Templates;

/** What every renderer of the process shares. */
public record RenderKit(Templates templates, MediaLibrary media, Path standIns) {
    /** The picture of a side that names no layers. */
    public Item standIn(Role side) {
        return Item.showing(standIns.resolve("stand-in-" + Words.id(side) + ".svg"), ItemKind.IMAGE);
    }
}
