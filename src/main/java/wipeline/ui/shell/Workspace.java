package wipeline.ui.shell;

import wipeline.edit.Editor;
import wipeline.render.gpu.RenderKit;
import wipeline.store.Preferences;
import wipeline.store.PresetLibrary;

/** The window's services, for the few classes that put panels together or need most of them. */
public record Workspace(
        Editor editor,
        Commands commands,
        Dialogs dialogs,
        Notices notices,
        Jobs jobs,
        FilePicker picker,
        Preferences preferences,
        PresetLibrary library,
        RenderKit kit,
        SharedView view) {}
