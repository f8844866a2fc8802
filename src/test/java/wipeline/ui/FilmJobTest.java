package wipeline.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.io.TempDir;
import wipeline.Clips;
import wipeline.Frame;
import wipeline.Studio;

/** A film's joins, in the window. */
class FilmJobTest {
    @TempDir
    Path folder;

    @WindowTest
    void aMatteIsDroppedOnTwoClipsWhichPlayAroundItInAReview() {
        Path from = Clips.make("from.mp4", Clips.numbered("10", 4, 0), Clips.tone(400, "1", 4));
        Path to = Clips.make("to.mp4", Clips.numbered("10", 4, 100));
        Path review = folder.resolve("review.mp4");
        try (Desk desk = open()) {
            desk.dropFiles(desk.onPicture(0.3, 0.4), from, to);
            desk.await("the clips", () -> desk.steps().size() == 1);
            desk.dropFiles(desk.middleOf(desk.find("Masks")), Clips.grey("255*lt(N,5)", 10));
            desk.click("As a matte");

            desk.answer(review);
            desk.click("Export…");
            desk.click("Video");
            desk.enter("Play before", "10f");
            desk.enter("Play after", "0.5");
            desk.enter("Height", "64");
            desk.click("Export");
            desk.await("the review", () -> Files.exists(review));
            assertThat(Clips.decode(review, 128, 64).stream()
                            .mapToInt(Clips::numberOn)
                            .toArray())
                    .containsExactly(IntStream.concat(IntStream.range(0, 15), IntStream.range(105, 115))
                            .toArray());
            assertThat(Clips.loudness(review, 400).applyAsDouble(0.5)).isCloseTo(0.5, within(0.02));

            desk.press(KeyCode.HOME);
            desk.press(KeyCode.SPACE);
            desk.await(
                    "the clip before the transition",
                    () -> Desk.fx(desk.workspace.view().onScreen()::get)
                            .filter(shot -> shot.overrun() < 0)
                            .isPresent());
        }
    }

    @WindowTest
    void droppedFilesAreOrderedAndJoined() {
        Path first = Clips.make("first.mp4", Clips.numbered("10", 2, 0));
        Path second = Clips.make("second.mp4", Clips.numbered("10", 2, 100));
        Path picture = Frame.of(128, 64, (_, _) -> Frame.grey(255)).save(folder.resolve("white.png"));
        Path film = folder.resolve("film.mp4");
        try (Desk desk = open()) {
            desk.dropFiles(desk.pointIn(desk.find("Viewport"), 0.5, 0.93), second, picture, first);
            desk.drag(desk.middleOf(desk.find("first.mp4")), desk.middleOf(desk.find("second.mp4")));
            desk.click("white.png");
            desk.click("Move up");
            desk.enter("Pictures last", "3");
            desk.answer(film);
            desk.click("Join");
            desk.await("the film", () -> Files.exists(film));

            List<Frame> frames = Clips.decode(film, 128, 64);
            assertThat(frames).hasSize(50);
            assertThat(IntStream.of(5, 25, 49)
                            .map(frame -> Clips.numberOn(frames.get(frame)))
                            .toArray())
                    .containsExactly(5, 255, 119);
            assertThat(desk.steps()).isEmpty();
        }
    }

    private Desk open() {
        Path project = Studio.write(
                folder.resolve("a.wipe"), "'canvas': {'width': 512, 'height': 256, 'fps': 10}, 'transitions': [{}]");
        return new Desk(folder.resolve("user"), Optional.of(project));
    }
}
