package wipeline.model;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The sorts of file that Wipeline takes, with their usual extensions. */
public enum MediaType {
    IMAGE(
            "Pictures",
            "png",
            "jpg",
            "jpeg",
            "jfif",
            "webp",
            "avif",
            "heic",
            "heif",
            "tif",
            "tiff",
            "gif",
            "apng",
            "bmp",
            "tga",
            "exr",
            "svg",
            "psd",
            "psb",
            "pgm"),
    VIDEO(
            "Video", "mp4", "m4v", "mov", "webm", "mkv", "avi", "mts", "m2ts", "ts", "mxf", "mpg", "mpeg", "flv", "wmv",
            "ogv"),
    MODEL("3D models", "glb", "gltf"),
    SOUND("Sound", "wav", "mp3", "ogg", "opus", "flac", "m4a", "aac", "aif", "aiff");

    private final String label;
    private final String extensions;

    MediaType(String label, String... extensions) {
        this.label = label;
        this.extensions = String.join(" ", extensions);
    }

    public static Optional<MediaType> of(String fileName) {
        return Stream.of(values())
                .filter(type -> type.extensions().contains(FileNames.extension(fileName)))
                .findFirst();
    }

    public String label() {
        return label;
    }

    public List<String> extensions() {
        return List.of(extensions.split(" "));
    }
}
