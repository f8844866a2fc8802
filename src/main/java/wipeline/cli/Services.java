package wipeline.cli;

import wipeline.render.gpu.RenderKit;
import wipeline.store.PresetLibrary;

/** What the subcommands work with. */
record Services(PresetLibrary library, RenderKit kit, Console console) {}
