package wipeline.ui;

import java.nio.file.Path;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import wipeline.ui.shell.FilePicker;

/** File dialogs that give prepared answers. */
record ScriptedPicker(Deque<Path> answers) implements FilePicker {
    @Override
    public List<Path> openMany(String title, Filter filter) {
        return Stream.generate(answers::poll).takeWhile(Objects::nonNull).toList();
    }

    @Override
    public Optional<Path> open(String title, Filter filter) {
        return folder(title);
    }

    @Override
    public Optional<Path> folder(String title) {
        return Optional.ofNullable(answers.poll());
    }

    @Override
    public Optional<Path> save(String title, String name, Filter filter) {
        return folder(title);
    }
}
