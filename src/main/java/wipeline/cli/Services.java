package wipeline.cli;

import wipeline.render.RenderKit;
import wipeline.store.PresetLibrary;

/** What the subcommands work with. */
record Services(PresetLibrary library, RenderKit kit, Console console) {}
