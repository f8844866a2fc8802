package wipeline.export.engine;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wipeline.effect.Given;
import wipeline.export.Card;
import wipeline.export.Ledger;
import wipeline.glsl.Work;
import wipeline.model.Blend;
import wipeline.model.Controls;
import wipeline.model.Design;
import wipeline.model.Element;
import wipeline.model.ItemKind;
import wipeline.model.Link;
import wipeline.model.Lists;
import wipeline.model.Mattes;
import wipeline.model.Owner;
import wipeline.model.Parameter;
import wipeline.model.Property;
import wipeline.model.Stack;
import wipeline.model.Transition;
import wipeline.shader.Composer;
import wipeline.shader.Composition;
import wipeline.shader.Feature;
import wipeline.shader.Pass;
import wipeline.shader.Structure;
import wipeline.shader.Templates;

/** A design as far as a target can run it. Making one renders nothing. */
record Compilation(Design design, Composition composition, List<ArtworkQuad> quads) {
    static Compilation of(Design authored, Templates templates, Pass.Support support) {
        // A split screen has nothing to play, so its divider is always for the game to move.
        Design design = Mattes.asFields(
                authored.track(Property.CUT).isPresent()
                                || authored.link(Property.CUT).isPresent()
                        ? authored
                        : withControlFor(authored, Property.CUT));
        Composition composition = Composer.compose(templates, design.transition(), support);
        // Worked out in place, each pass multiplies the work of those before it. The last ones go until the rest fit.
        Optional<Owner> last = design.elements().reversed().stream()
                .map(Element::owner)
                .filter(composition.inlined()::contains)
                .findFirst();
        if (last.orElse(null) instanceof Owner.Stacked part
                && !Work.of(composition.code().reachableFrom(Composition.FINISHED))
                        .compilesInTime()) {
            return of(
                    authored.mapTransition(own ->
                            own.withParts(part.stack(), Lists.without(own.parts(part.stack()), own.indexOf(part)))),
                    templates,
                    support);
        }
        return new Compilation(design, composition, ArtworkQuad.allOf(design.transition()));
    }

    /** @param played what the target's player carries out, beyond its shader */
    static Card card(Design design, Templates templates, Pass.Support support, List<Property> played) {
        Compilation compiled = of(design, templates, support);
        Ledger ledger = Ledger.ofVisible(design, Composer.compose(templates, design.transition(), Pass.Support.ALL))
                .mark(Card.Fate.CARRIED, compiled.composition.subjectsOf(Composition.FINISHED))
                .mark(Card.Fate.CARRIED, List.of(Property.CUT, Property.of(Blend.SHUTTER)))
                .mark(Card.Fate.CARRIED, played)
                .mark(Card.Fate.APPROXIMATED, compiled.composition.inlined())
                .mark(Card.Fate.APPROXIMATED, Mattes.playedIn(design.transition()))
                .mark(Card.Fate.LOST, support == Pass.Support.ALL ? List.of() : worldPartsOf(design.transition()));
        for (ArtworkQuad quad : compiled.quads) {
            ledger.mark(
                            quad.item().kind() == ItemKind.VIDEO ? Card.Fate.BAKED : Card.Fate.CARRIED,
                            List.of(quad.owner()))
                    .mark(
                            Card.Fate.CARRIED,
                            quad.inputs().stream()
                                    .map(Composition.Input::property)
                                    .toList());
        }
        return ledger.carryControls(
                        compiled.controls().stream().map(Parameter::name).toList())
                .card()
                .costing(compiled.cost(templates, support));
    }

    private static List<Owner.Stacked> worldPartsOf(Transition transition) {
        return Stream.of(Stack.values())
                .flatMap(stack -> transition.parts(stack).stream()
                        .filter(part -> Given.readsWorld(part.effect()))
                        .map(part -> new Owner.Stacked(stack, part.id())))
                .toList();
    }

    /** A side that has been made smaller is read more often than this says, but on fewer pixels. */
    private String cost(Templates templates, Pass.Support support) {
        Set<Feature> features = new HashSet<>(Feature.usedBy(design.transition()));
        features.remove(Feature.SHRINKING);
        Composition lean = Composer.compose(templates, Structure.of(design.transition()), features, false, support);
        int passes = 1 + lean.passesBefore(lean.code(), Composition.FINISHED).size();
        long samples = (long) Math.ceil(lean.samples())
                + 4 * quads.stream().filter(ArtworkQuad::isTextured).count();
        return passes + (passes == 1 ? " pass" : " passes") + ", and at most " + samples + " samples a pixel";
    }

    /** With a control of its own for a constant. */
    static Design withControlFor(Design design, Property property) {
        String name = Controls.nameFor(
                property,
                Controls.of(design.transition()).stream().map(Parameter::name).toList());
        Design linked = design.mapOwn(
                property.owner(), settings -> settings.withLink(property.parameter(), Optional.of(Link.same(name))));
        return linked.with(linked.controlOf(property).orElseThrow(), design.setting(property));
    }

    Stream<Composition.Input> inputs() {
        return Stream.concat(composition.inputs().stream(), quads.stream().flatMap(quad -> quad.inputs().stream()));
    }

    /** Those that something in the code follows. */
    List<Parameter<?>> controls() {
        Set<String> followed = inputs().flatMap(input -> design.link(input.property()).stream())
                .map(Link::key)
                .collect(Collectors.toSet());
        return Lists.where(Controls.of(design.transition()), control -> followed.contains(control.key()));
    }
}
