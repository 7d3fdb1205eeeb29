package org.flagstar.placement;

import java.io.Serializable;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Something that a user should be told: what was assumed, repaired or passed over, or why an input is refused. A
 * program goes by the {@link #code} and the {@link #arguments}, as the wording may change. Immutable.
 */
public final class Note implements Serializable {
    private static final long serialVersionUID = 1;

    private final NoteCode code;
    private final String[] arguments;
    private final String message;
    private final @Nullable Doubt doubt;

    private Note(NoteCode code, String[] arguments, String message, @Nullable Doubt doubt) {
        this.doubt = doubt;
        this.code = code;
        this.arguments = arguments;
        this.message = message;
    }

    /** Puts each argument in place of the next pair of braces in the wording. Any more are for programs alone. */
    static Note of(NoteCode code, String wording, Object... arguments) {
        String[] texts = new String[arguments.length];
        StringBuilder message = new StringBuilder();
        int from = 0;
        for (int i = 0; i < texts.length; i++) {
            texts[i] = String.valueOf(arguments[i]);
            int gap = wording.indexOf("{}", from);
            if (gap >= 0) {
                message.append(wording, from, gap).append(texts[i]);
                from = gap + 2;
            }
        }
        return new Note(code, texts, message + wording.substring(from), null);
    }

    /** What kind of thing happened. */
    public NoteCode code() {
        return code;
    }

    /** The names and figures that the message is made of. */
    public List<String> arguments() {
        return List.of(arguments);
    }

    /** One line in plain words, which names no option of the command. */
    public String message() {
        return message;
    }

    /** The same note about a place, such as a file or a feature, whose name then begins the message. */
    public Note at(String place) {
        return new Note(code, arguments, place + ": " + message, doubt);
    }

    /** The doubt that this note raises, which a refused job could be told to accept. Most notes raise none. */
    public Optional<Doubt> doubt() {
        return Optional.ofNullable(doubt);
    }

    /** The same note once its doubt has been accepted, which is then a mere remark. */
    public Note accepted() {
        return withDoubt(null);
    }

    Note withDoubt(@Nullable Doubt raised) {
        return new Note(code, arguments, message, raised);
    }

    /** The {@link #message}. */
    @Override
    public String toString() {
        return message;
    }
}
