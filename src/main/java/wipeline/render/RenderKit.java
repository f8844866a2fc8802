package wipeline.render;

import wipeline.model.Item;
import wipeline.media.MediaLibrary;
import java.nio.file.Path;
import wipeline.model.Role;
import wipeline.shader.Templates;
import wipeline.model.Words;

/** What every renderer of the process shares. */
public record RenderKit(Templates templates, MediaLibrary media, Path standIns) {
    /** The picture of a side that names no layers. */
    public Item standIn(Role side) { return Item.showing(standIns.resolve("stand-in-" + Words.id(side) + ".svg")); }
}
