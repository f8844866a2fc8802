package wipeline.effect;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import wipeline.glsl.Lexer;
import wipeline.model.Kind;
import wipeline.model.Parameter;

/**
 * The code around a pasted shader that makes a gl-transition of it. The author's own text stays as it is.
 *
 * @param declared what the format says of its parameters, beyond their types and defaults
 */
record ShaderWrapping(
        String description, String before, String after, Map<String, UnaryOperator<Parameter<?>>> declared) {

    private static final String SHADERTOY = """
            #define texture2D texture
            #define texture(picture, uv) wl_picture(picture, uv)
            #define textureLod(picture, uv, level) wl_picture(picture, uv)
            #define texelFetch(picture, place, level) wl_picture(picture, (vec2(place) + 0.5) / wl_size)
            #define textureSize(picture, level) ivec2(wl_size + 0.5)
            const int iChannel0 = 0, iChannel1 = 1, iChannel2 = 2, iChannel3 = 3;
            uniform float timeSpan; // = 1
            uniform float timeOffset; // = 0
            uniform vec2 mouse; // = vec2(0.5)
            vec2 wl_size = floor(resolution + 0.5);
            vec3 iResolution = vec3(wl_size, 1.0);
            vec3 iChannelResolution[4] = vec3[4](iResolution, iResolution, iResolution, iResolution);
            float iTime = timeOffset + progress * timeSpan;
            float iGlobalTime = iTime;
            int iFrame = int(60.0 * iTime);
            vec4 iMouse = vec4(mouse * wl_size, 0.0, 0.0);
            """;

    /** Shadertoy shows no alpha, so shaders leave anything there. */
    private static final String SHADERTOY_END = """
            vec4 transition(vec2 wl_uv) {
              vec4 wl_color = vec4(0.0);
              mainImage(wl_color, wl_uv * wl_size);
              return vec4(wl_color.rgb, 1.0);
            }
            """;

    /** ISF's colours are straight, and a transition's are premultiplied. */
    private static final String ISF = """
            vec4 wl_straight(vec4 color) { return vec4(color.rgb / max(color.a, 1e-6), color.a); }
            vec2 RENDERSIZE = floor(resolution + 0.5);
            vec2 isf_FragNormCoord;
            vec4 wl_color;
            uniform float timeSpan; // = 1
            float TIME = progress * timeSpan;
            const int startImage = 0, endImage = 1, PASSINDEX = 0;
            #define gl_FragColor wl_color
            #define vv_FragNormCoord isf_FragNormCoord
            #define IMG_NORM_PIXEL(picture, uv) wl_straight(wl_picture(picture, uv))
            #define IMG_PIXEL(picture, place) IMG_NORM_PIXEL(picture, (place) / RENDERSIZE)
            #define IMG_THIS_PIXEL(picture) IMG_NORM_PIXEL(picture, isf_FragNormCoord)
            #define IMG_THIS_NORM_PIXEL(picture) IMG_THIS_PIXEL(picture)
            #define IMG_SIZE(picture) RENDERSIZE
            #define transition wl_ownTransition
            """;

    private static final String ISF_END = """
            #undef transition
            vec4 transition(vec2 wl_uv) {
              isf_FragNormCoord = wl_uv;
              main();
              return vec4(wl_color.rgb * wl_color.a, wl_color.a);
            }
            """;

    static ShaderWrapping of(String source) {
        Optional<IsfHeader> header = IsfHeader.of(source);
        if (header.isPresent()) {
            return new ShaderWrapping(
                    "An ISF transition.",
                    pictures(header.get().pictures()) + header.get().declarations() + ISF,
                    ISF_END,
                    header.get().refinements());
        }
        if (!Lexer.mentions(source, "mainImage") || Lexer.mentions(source, "getFromColor")) {
            return new ShaderWrapping("A gl-transition.", "", "", Map.of());
        }
        List<String> extra = Lexer.mentions(source, "iChannel3")
                ? List.of("channel2", "channel3")
                : Lexer.mentions(source, "iChannel2") ? List.of("channel2") : List.of();
        return new ShaderWrapping(
                "A Shadertoy-style shader: iChannel0 is From, and iChannel1 is To.",
                pictures(extra) + SHADERTOY + "#define transition wl_ownTransition\n",
                "#undef transition\n" + SHADERTOY_END,
                Map.of(
                        "mouse",
                        row -> Parameter.of(
                                row.key(), row.label(), Kind.Plain.POINT, row.fallback(), "Where iMouse is.")));
    }

    Parameter<?> refine(Parameter<?> parameter) {
        return declared.getOrDefault(parameter.name(), UnaryOperator.identity()).apply(parameter);
    }

    /**
     * Both formats hand pictures to functions as samplers, and the two sides are none. So each picture is a number.
     *
     * @param files the uniforms of the pictures after the two sides
     */
    private static String pictures(List<String> files) {
        String uniforms =
                files.stream().map(name -> "uniform sampler2D " + name + ";\n").collect(joining());
        String reads = IntStream.range(0, files.size())
                .mapToObj(i -> "if (picture == " + (i + 2) + ") return texture2D(" + files.get(i) + ", uv);")
                .collect(joining(" "));
        return uniforms + """
                vec4 wl_picture(int picture, vec2 uv) {
                  %s
                  return picture == 0 ? getFromColor(uv) : getToColor(uv);
                }
                #define sampler2D int
                """.formatted(reads);
    }
}
