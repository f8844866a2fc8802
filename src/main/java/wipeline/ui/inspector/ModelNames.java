package wipeline.ui.inspector;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.Button;
import javafx.scene.layout.VBox;
import wipeline.edit.Editor;
import wipeline.edit.ItemEdits;
import wipeline.media.MediaLibrary;
import wipeline.media.mesh.Model;
import wipeline.model.Asset;
import wipeline.model.Item;
import wipeline.model.Property;
import wipeline.model.Solid;
import wipeline.model.Value;
import wipeline.ui.control.Changes;
import wipeline.ui.control.NamesField;
import wipeline.ui.control.Nodes;
import wipeline.ui.shell.Jobs;

/** The control that picks among a model's nodes, or among its animations. */
final class ModelNames {
    private ModelNames() {}

    static Shown build(Editor editor, MediaLibrary media, Property property, Changes<Value> changes) {
        boolean ofNodes = property.parameter().equals(Solid.NODES);
        NamesField field = new NamesField(names -> changes.set(new Value.Names(names)));
        ObjectProperty<Optional<Model>> model = new SimpleObjectProperty<>(Optional.empty());
        Supplier<List<String>> chosen =
                () -> editor.state().valueOf(property) instanceof Value.Names(List<String> names)
                        ? names
                        : model.get()
                                .map(ofNodes ? Model::nodes : Model::usualAnimations)
                                .orElse(List.of());
        Button split = Nodes.button(
                "One item per node",
                () -> editor.apply(
                        "Split model", design -> ItemEdits.splitModel(design, property.owner(), chosen.get())));
        split.setAccessibleHelp("Make an item of each node, so that they can go on different layers.");
        split.setMaxWidth(Double.MAX_VALUE);
        Nodes.show(split, ofNodes);
        Runnable refresh = () -> {
            field.show(
                    model.get().map(ofNodes ? Model::nodes : Model::animations).orElse(List.of()),
                    Optional.of(chosen.get()),
                    "");
            split.setDisable(chosen.get().size() < 2);
        };
        model.subscribe(refresh);
        ObjectProperty<Optional<Asset>> file = new SimpleObjectProperty<>(Optional.empty());
        file.subscribe(chosenFile -> chosenFile.ifPresent(asset -> Jobs.ifSucceeds(
                CompletableFuture.supplyAsync(() -> media.source(asset)).thenCompose(media::model),
                loaded -> model.set(Optional.of(loaded)))));
        return new Shown(Nodes.styled(new VBox(field, split), "fields"), state -> {
            file.set(state.design().item(property.owner()).flatMap(Item::file));
            refresh.run();
        });
    }
}
