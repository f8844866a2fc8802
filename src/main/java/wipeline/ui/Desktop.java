package wipeline.ui;

import wipeline.store.Locations;
import java.util.Optional;
import java.nio.file.Path;
import wipeline.render.RenderKit;

public final class Desktop { public static void run(Locations l, RenderKit k, Optional<Path> f) {} }
