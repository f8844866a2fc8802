package wipeline.store;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import wipeline.effect.EffectFile;
import wipeline.effect.Effects;
import wipeline.effect.GlTransition;
import wipeline.model.Effect;
import wipeline.model.Part;
import wipeline.model.Stack;
import wipeline.model.Words;
import wipeline.problem.WipelineException;

/** Reads a transition's masks, bands, filters and shader. */
record PartsReader(SettingsReader settings, Effects effects, Strictness strictness) {
    List<Part> read(Place place, Stack stack) {
        if (stack == Stack.SHADER) {
            return List.of(shader(place));
        }
        List<Place> parts = place.elements();
        return place
                .attempt(() -> {
                    stack.requireRoomFor(parts.size());
                    return parts;
                })
                .stream()
                .map(part -> stack == Stack.BANDS
                        ? part(part, Part.BAND)
                        : part(part, effect(part, stack.category()), "effect", "source"))
                .toList();
    }

    private Part part(Place place, Effect effect, String... otherKeys) {
        boolean takesParams = effect.category() != Effect.Category.BAND;
        Stream<String> params = takesParams
                        && (effect.origin() == Effect.Origin.MISSING
                                || place.find("params")
                                        .filter(given -> given.fields().isEmpty())
                                        .isPresent())
                ? Stream.of("params")
                : Stream.empty();
        return new Part(
                place.find("id").map(Place::text).orElse(effect.id()),
                effect,
                settings.read(
                        place,
                        Part.of(effect).parameters(),
                        Stream.of(Stream.of("id"), Stream.of(otherKeys), params)
                                .flatMap(keys -> keys)
                                .toArray(String[]::new)));
    }

    private Effect effect(Place part, Effect.Category category) {
        Place name = part.find("effect").orElseThrow(() -> {
            part.allowOnly(List.of("id", "effect", "params", "invert", "combine", "amount", "source"));
            return part.error("\"effect\" is missing");
        });
        String id = name.text();
        Optional<Place> source = part.find("source");
        if (source.isPresent()) {
            String text = sourceText(source.get());
            return requireCategory(
                    name, source.get().attempt(() -> EffectFile.parse(id, text, Effect.Origin.EMBEDDED)), category);
        }
        Effect effect;
        try {
            effect = name.attempt(() -> effects.get(id));
        } catch (WipelineException unknown) {
            if (strictness == Strictness.RENDER) {
                throw unknown;
            }
            return Effect.missing(
                    id,
                    category,
                    part.find("params").map(params -> params.node().toString()).orElse("{}"));
        }
        return requireCategory(name, effect, category);
    }

    private Part shader(Place place) {
        String name = place.find("name").map(Place::text).orElse("Shader");
        Place source = place.get("source");
        String text = sourceText(source);
        Effect effect = strictness == Strictness.RENDER
                ? source.attempt(() -> GlTransition.parse(name, text))
                : GlTransition.draft(name, text);
        return part(place, effect, "name", "source");
    }

    private static Effect requireCategory(Place name, Effect effect, Effect.Category category) {
        if (effect.category() != category) {
            throw name.error(
                    "\"" + effect.id() + "\" is a " + Words.id(effect.category()) + ", not a " + Words.id(category));
        }
        return effect;
    }

    private static String sourceText(Place source) {
        return source.node().isArray()
                ? source.elements().stream().map(Place::text).collect(joining("\n"))
                : source.text();
    }
}
