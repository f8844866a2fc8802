package wipeline.ui.inspector;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import wipeline.model.Blend;
import wipeline.model.Camera;
import wipeline.model.Canvas;
import wipeline.model.Controls;
import wipeline.model.Design;
import wipeline.model.Element;
import wipeline.model.FileNames;
import wipeline.model.Flat;
import wipeline.model.Footage;
import wipeline.model.Hold;
import wipeline.model.Item;
import wipeline.model.ItemKind;
import wipeline.model.Lists;
import wipeline.model.Owner;
import wipeline.model.Parameter;
import wipeline.model.Part;
import wipeline.model.Placement;
import wipeline.model.Property;
import wipeline.model.Stack;

/** What the inspector can be showing, and the lines of each. */
enum Page {
    TRANSITION,
    ITEM,
    PROJECT;

    static final String CONTROLS = "Controls";

    static Page of(Owner owner) {
        return switch (owner) {
            case Owner.Single.TRANSITION -> TRANSITION;
            case Owner.Stacked _ -> TRANSITION;
            case Owner.SceneItem _, Owner.Artwork _ -> ITEM;
            case Owner.Single.CANVAS, Owner.Single.CAMERA -> PROJECT;
        };
    }

    /** @param closed the titles of the sections that are folded away */
    List<Line> lines(Design design, Owner selected, Set<String> closed) {
        Sections sections = new Sections(design, closed, new ArrayList<>());
        switch (this) {
            case TRANSITION -> sections.addTransition();
            case ITEM ->
                design.item(selected)
                        .ifPresentOrElse(
                                item -> sections.addItem(selected, item),
                                () -> sections.lines()
                                        .add(new Line.Note(
                                                "Click an item in the scene panel or the viewport to edit it here.")));
            case PROJECT -> sections.addProject();
        }
        return sections.lines();
    }

    private record Sections(Design design, Set<String> closed, List<Line> lines) {
        void addTransition() {
            add(CONTROLS, List.of(), fields(Owner.Single.TRANSITION, Controls.of(design.transition())));
            add("Layer masks", List.of(), fields(Owner.Single.TRANSITION, Blend.LAYER_MASKS));
            add("Blend", List.of(), fields(Owner.Single.TRANSITION, Blend.BASICS));
            if (parts(Stack.SHADER).isEmpty()) {
                boolean masked = !parts(Stack.MASKS).isEmpty();
                add(
                        "Masks",
                        List.of(Stack.MASKS),
                        masked
                                ? parts(Stack.MASKS)
                                : List.of(new Line.Note("A cross dissolve. Add a mask to make it a wipe.")));
                if (masked) {
                    add("Edge", List.of(), fields(Owner.Single.TRANSITION, Blend.EDGE));
                }
                boolean reveals = masked && !parts(Stack.BANDS).isEmpty();
                add(
                        "Bands",
                        List.of(Stack.BANDS),
                        Lists.joined(
                                parts(Stack.BANDS),
                                fields(Owner.Single.TRANSITION, reveals ? List.of(Blend.REVEAL) : List.of())));
                if (reveals && design.transition().settings().is(Blend.REVEAL, Blend.Reveal.MASKS)) {
                    add("Reveal masks", List.of(Stack.REVEAL), parts(Stack.REVEAL));
                }
            } else {
                add("Shader", List.of(), parts(Stack.SHADER));
            }
            add(
                    "Filters",
                    List.of(Stack.FROM_FILTERS, Stack.TO_FILTERS),
                    Lists.joined(parts(Stack.FROM_FILTERS), parts(Stack.TO_FILTERS)));
            add("Pieces", List.of(Stack.PIECES), parts(Stack.PIECES));
            add("Finish", List.of(Stack.FINISH), parts(Stack.FINISH));
            boolean holds = Hold.of(design.transition()).isPresent();
            add("Loading", List.of(), fields(Owner.Single.TRANSITION, holds ? Hold.PARAMETERS : List.of(Hold.ON)));
            add("Compositing", List.of(), fields(Owner.Single.TRANSITION, Blend.COMPOSITING));
            Footage footage = new Footage(design);
            if (!footage.clips().isEmpty() || footage.framesBefore() + footage.framesAfter() > 0) {
                add("Clips", List.of(), fields(Owner.Single.TRANSITION, Blend.PLAY));
            }
            boolean sounds = design.transition().settings().asset(Blend.SOUND).isPresent();
            add("Sound", List.of(), fields(Owner.Single.TRANSITION, sounds ? Blend.AUDIO : List.of(Blend.SOUND)));
        }

        void addItem(Owner owner, Item item) {
            boolean layered = item.file()
                    .filter(file -> FileNames.extension(file.name()).equals("psd"))
                    .isPresent();
            Map<Boolean, List<Parameter<?>>> byPlacing = design.element(owner).applicable().stream()
                    .filter(parameter -> layered || !parameter.equals(Flat.PSD_LAYER))
                    .filter(parameter -> owner.isInScene() || !parameter.equals(Flat.VOLUME))
                    .collect(Collectors.partitioningBy(Placement::declares));
            List<Line> filmstrip = item
                    .file()
                    .filter(_ -> item.kind() == ItemKind.VIDEO)
                    .<Line>map(clip -> new Line.Filmstrip(owner, clip))
                    .stream()
                    .toList();
            add(
                    item.name(),
                    List.of(),
                    Lists.joined(fields(owner, byPlacing.getOrDefault(false, List.of())), filmstrip));
            List<Line> placement = fields(owner, byPlacing.getOrDefault(true, List.of()));
            if (!placement.isEmpty()) {
                add("Placement", List.of(), placement);
            }
        }

        void addProject() {
            add("Canvas", List.of(), fields(Owner.Single.CANVAS, Canvas.PARAMETERS));
            add("Camera", List.of(), fields(Owner.Single.CAMERA, Camera.PARAMETERS));
            List<Line> swatches = design.project().swatches().keySet().stream()
                    .<Line>map(Line.Swatch::new)
                    .toList();
            add(
                    "Swatches",
                    List.of(),
                    swatches.isEmpty()
                            ? List.of(new Line.Note("Press + in any colour picker to keep a colour by name."))
                            : Lists.plus(
                                    swatches,
                                    new Line.SwatchSets(List.copyOf(
                                            design.project().swatchSets().keySet()))));
        }

        private void add(String title, List<Stack> adds, List<Line> content) {
            lines.add(new Line.Heading(title, adds, !closed.contains(title)));
            if (!closed.contains(title)) {
                lines.addAll(content);
            }
        }

        private List<Line> parts(Stack stack) {
            List<Line> content = new ArrayList<>();
            for (Part part : design.transition().parts(stack)) {
                Owner.Stacked owner = new Owner.Stacked(stack, part.id());
                Element element = design.element(owner);
                content.add(
                        new Line.PartTitle(owner, element.label(), part.effect().help(), part.isSkipped()));
                content.addAll(fields(owner, element.applicable()));
                if (part.isSkipped()) {
                    content.add(new Line.Note(part.effect().fault().orElseThrow()));
                }
                if (!part.unusedNames().isEmpty()) {
                    content.add(new Line.Unused(
                            owner, part.unusedNames(), part.effect().fault().isEmpty()));
                }
            }
            return content;
        }

        private static List<Line> fields(Owner owner, List<Parameter<?>> parameters) {
            return parameters.stream()
                    .<Line>map(parameter -> new Line.Field(new Property(owner, parameter)))
                    .toList();
        }
    }
}
