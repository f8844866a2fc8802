package wipeline.ui.control;

import java.util.function.Function;
import javafx.beans.value.WritableValue;

/** Where a control reports a gesture: any number of previews, then a commit or a cancel. */
public interface Changes<T> {
    void preview(T value);

    void commit();

    void cancel();

    /** For a value that is not part of the document. */
    static <T> Changes<T> of(WritableValue<T> target) {
        return new Changes<>() {
            private T committed = target.getValue();

            @Override
            public void preview(T value) {
                target.setValue(value);
            }

            @Override
            public void commit() {
                committed = target.getValue();
            }

            @Override
            public void cancel() {
                target.setValue(committed);
            }
        };
    }

    /** A change that is over at once, such as a click. */
    default void set(T value) {
        preview(value);
        commit();
    }

    /** The same gesture, for a control that edits one aspect of the value. */
    default <S> Changes<S> from(Function<S, T> convert) {
        Changes<T> whole = this;
        return new Changes<>() {
            @Override
            public void preview(S value) {
                whole.preview(convert.apply(value));
            }

            @Override
            public void commit() {
                whole.commit();
            }

            @Override
            public void cancel() {
                whole.cancel();
            }
        };
    }
}
