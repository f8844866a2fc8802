package wipeline.app;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UserFolderTest {
    @ParameterizedTest
    @CsvSource({
        "Linux,OTHER,,/home/.config/wipeline",
        "Linux,XDG_CONFIG_HOME,/settings,/settings/wipeline",
        "Linux,XDG_CONFIG_HOME,relative,/home/.config/wipeline",
        "Linux,WIPELINE_CONFIG,,/home/.config/wipeline",
        "Mac OS X,XDG_CONFIG_HOME,/settings,/home/Library/Application Support/Wipeline",
        "Windows 11,APPDATA,/roaming,/roaming/Wipeline/config",
        "Windows 11,APPDATA,,/home/AppData/Roaming/Wipeline/config",
        "Windows 11,WIPELINE_CONFIG,/chosen,/chosen"
    })
    void itFollowsEachSystemAndIsNeverInTheWorkingDirectory(String system, String name, String value, Path folder) {
        assertThat(UserFolder.of(system, Map.of(name, requireNonNullElse(value, "")), Path.of("/home")))
                .isEqualTo(folder);
    }
}
