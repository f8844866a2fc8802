package wipeline.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wipeline.Studio;

class PreferencesTest {
    @Test
    void damagedPreferencesCountAsNone(@TempDir Path folder) {
        Locations locations = new Locations(Studio.LOCATIONS.home(), folder);
        Path file = Studio.writeText(
                folder.resolve("preferences.json"), "{\"recent\": [7, \"\\u0000\"], \"width\": \"wide\"");
        assertThat(locations.preferences().number("width", 5)).isEqualTo(5);
        Studio.writeText(file, "{\"recent\": [7, \"\\u0000\"], \"width\": \"wide\"}");
        assertThat(locations.preferences().recentFiles()).isEmpty();
        assertThat(locations.preferences().number("width", 5)).isEqualTo(5);
    }
}
