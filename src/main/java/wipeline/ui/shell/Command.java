package wipeline.ui.shell;

import java.util.Optional;
import javafx.scene.input.KeyCombination;

/** The one table of what can be done. Menus, shortcuts, tooltips, the palette and the list of shortcuts come from it. */
public enum Command {
    NEW(Group.FILE, 0, "New project", "Shortcut+N"),
    NEW_GAME(Group.FILE, 0, "New game transition", ""),
    NEW_STINGER(Group.FILE, 0, "New stinger", ""),
    NEW_VIDEO(Group.FILE, 0, "New video wipe", ""),
    OPEN(Group.FILE, 1, "Open…", "Shortcut+O"),
    SAVE(Group.FILE, 2, "Save", "Shortcut+S"),
    SAVE_AS(Group.FILE, 2, "Save as…", "Shortcut+Shift+S"),
    APPLY_PRESET(Group.FILE, 3, "Apply a preset…", ""),
    IMPORT_SHADERS(Group.FILE, 3, "Import gl-transitions…", ""),
    IMPORT_SHADER_FOLDER(Group.FILE, 3, "Import a folder of gl-transitions…", ""),
    EXPORT(Group.FILE, 4, "Export…", "Shortcut+E"),
    EXPORT_AGAIN(Group.FILE, 4, "Export all again", "Shortcut+Shift+E"),
    EXPORT_BATCH(Group.FILE, 4, "Batch export…", ""),
    JOIN(Group.FILE, 4, "Join clips and pictures…", "Shortcut+J"),
    QUIT(Group.FILE, 5, "Quit", "Shortcut+Q"),

    UNDO(Group.EDIT, 0, "Undo", "Shortcut+Z"),
    REDO(Group.EDIT, 0, "Redo", "Shortcut+Shift+Z"),
    HISTORY(Group.EDIT, 0, "History…", "Shortcut+Alt+Z"),
    CUT(Group.EDIT, 1, "Cut keys", "Shortcut+X"),
    COPY(Group.EDIT, 1, "Copy keys", "Shortcut+C"),
    PASTE(Group.EDIT, 1, "Paste", "Shortcut+V"),
    SELECT_ALL(Group.EDIT, 1, "Select all keys", "Shortcut+A"),
    DUPLICATE(Group.EDIT, 2, "Duplicate", "Shortcut+D"),
    RENAME(Group.EDIT, 2, "Rename…", "F2"),
    DELETE(Group.EDIT, 2, "Delete", "Delete"),
    PALETTE(Group.EDIT, 3, "Find a command…", "Shortcut+K"),

    IMPORT(Group.SCENE, 0, "Add files…", "Shortcut+I"),
    ADD_LAYER(Group.SCENE, 0, "Add layer", "Shortcut+L"),
    ADD_COLOR(Group.SCENE, 1, "Add colour", ""),
    ADD_GRADIENT(Group.SCENE, 1, "Add gradient", ""),
    ADD_TEXT(Group.SCENE, 1, "Add text", ""),
    ADD_SHAPE(Group.SCENE, 1, "Add shape", ""),
    ADD_MESH(Group.SCENE, 1, "Add mesh", ""),
    ADD_LIGHT(Group.SCENE, 1, "Add light", ""),
    BRING_FORWARD(Group.SCENE, 2, "Bring forward", "Shortcut+Up"),
    SEND_BACK(Group.SCENE, 2, "Send back", "Shortcut+Down"),
    SOLO(Group.SCENE, 2, "Solo layer", "S"),
    SWAP_SIDES(Group.SCENE, 2, "Swap From and To", "X"),
    RELINK(Group.SCENE, 3, "Relink missing files…", ""),
    COLLECT(Group.SCENE, 3, "Collect files beside the project", ""),

    NEW_TRANSITION(Group.TRANSITION, 0, "New transition", "Shortcut+T"),
    DUPLICATE_TRANSITION(Group.TRANSITION, 0, "Duplicate transition", "Shortcut+Shift+D"),
    RENAME_TRANSITION(Group.TRANSITION, 0, "Rename transition…", ""),
    DELETE_TRANSITION(Group.TRANSITION, 0, "Delete transition", ""),
    MOVE_TRANSITION_LEFT(Group.TRANSITION, 1, "Move transition left", ""),
    MOVE_TRANSITION_RIGHT(Group.TRANSITION, 1, "Move transition right", ""),
    COVER_AND_WAIT(Group.TRANSITION, 2, "Cover and wait", ""),
    REVERSE_TRANSITION(Group.TRANSITION, 2, "Reverse transition", ""),
    KEEP_TIMING(Group.TRANSITION, 2, "A new duration keeps key timing", ""),
    SHOW_CHECKS(Group.TRANSITION, 3, "Show checks", ""),
    EDIT_CODE(Group.TRANSITION, 3, "Show the code", "Shortcut+G"),
    SAVE_TO_LIBRARY(Group.TRANSITION, 3, "Save to My presets…", ""),

    PLAY(Group.TIMELINE, 0, "Play or pause", "Space"),
    PREVIOUS_FRAME(Group.TIMELINE, 0, "Previous frame", "Left"),
    NEXT_FRAME(Group.TIMELINE, 0, "Next frame", "Right"),
    BACK_TEN(Group.TIMELINE, 0, "Back ten frames", "Shift+Left"),
    FORWARD_TEN(Group.TIMELINE, 0, "Forward ten frames", "Shift+Right"),
    GO_TO_START(Group.TIMELINE, 0, "Go to start", "Home"),
    GO_TO_END(Group.TIMELINE, 0, "Go to end", "End"),
    PREVIOUS_KEY(Group.TIMELINE, 1, "Previous key", "J"),
    NEXT_KEY(Group.TIMELINE, 1, "Next key", "K"),
    SET_KEY(Group.TIMELINE, 1, "Set a key", "I"),
    EASE_KEYS(Group.TIMELINE, 1, "Ease keys in and out", "F9"),
    REVERSE_KEYS(Group.TIMELINE, 1, "Reverse keys", ""),
    NUDGE_LEFT(Group.TIMELINE, 1, "Nudge keys earlier", "Alt+Left"),
    NUDGE_RIGHT(Group.TIMELINE, 1, "Nudge keys later", "Alt+Right"),
    ADD_MARKER(Group.TIMELINE, 2, "Add marker", "M"),
    LOOP_START(Group.TIMELINE, 2, "Loop from here", "B"),
    LOOP_END(Group.TIMELINE, 2, "Loop up to here", "N"),
    LOOP_ALL(Group.TIMELINE, 2, "Loop everything", "Shift+B"),
    FIT_TIMELINE(Group.TIMELINE, 3, "Fit timeline", "F"),
    SNAP(Group.TIMELINE, 3, "Snap", ""),
    CURVES(Group.TIMELINE, 3, "Show curves", "C"),

    VIEW_RESULT(Group.VIEW, 0, "Result", "1"),
    VIEW_FROM(Group.VIEW, 0, "From", "2"),
    VIEW_TO(Group.VIEW, 0, "To", "3"),
    VIEW_MATTE(Group.VIEW, 0, "Matte", "4"),
    VIEW_ARTWORK(Group.VIEW, 0, "Artwork", "5"),
    VIEW_FIELD(Group.VIEW, 0, "Field", "6"),
    VIEW_CELLS(Group.VIEW, 0, "Cells", "7"),
    FIT_VIEW(Group.VIEW, 1, "Fit picture", "Shift+F"),
    ACTUAL_PIXELS(Group.VIEW, 1, "Actual pixels", "Shortcut+1"),
    ZOOM_IN(Group.VIEW, 1, "Zoom in", "Shortcut+Equals"),
    ZOOM_OUT(Group.VIEW, 1, "Zoom out", "Shortcut+Minus"),
    SAFE_AREAS(Group.VIEW, 2, "Safe areas", ""),
    ON_CHECKERBOARD(Group.VIEW, 3, "Transparency on a checkerboard", ""),
    ON_WHITE(Group.VIEW, 3, "Transparency on white", ""),
    ON_BLACK(Group.VIEW, 3, "Transparency on black", ""),
    LIGHT_THEME(Group.VIEW, 4, "Light theme", ""),

    SHORTCUTS(Group.HELP, 0, "Keyboard shortcuts", "F1"),
    ERROR_LOG(Group.HELP, 0, "Error log", ""),
    ABOUT(Group.HELP, 0, "About Wipeline", "");

    /** The menus. */
    public enum Group {
        FILE,
        EDIT,
        SCENE,
        TRANSITION,
        TIMELINE,
        VIEW,
        HELP
    }

    private final Group group;
    private final int section;
    private final String label;
    private final String keys;

    Command(Group group, int section, String label, String keys) {
        this.group = group;
        this.section = section;
        this.label = label;
        this.keys = keys;
    }

    public Group group() {
        return group;
    }

    /** A menu has a line between sections. */
    public int section() {
        return section;
    }

    public String label() {
        return label;
    }

    public Optional<KeyCombination> shortcut() {
        return keys.isEmpty() ? Optional.empty() : Optional.of(KeyCombination.valueOf(keys));
    }

    /** As this system writes it, or empty. */
    public String shortcutText() {
        return keys.matches("\\w*") ? keys : shortcut().orElseThrow().getDisplayText();
    }
}
