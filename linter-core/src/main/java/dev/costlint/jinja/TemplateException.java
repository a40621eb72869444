package dev.costlint.jinja;

import dev.costlint.source.Place;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A template could not be parsed or rendered. The message gives the cause, without the place. */
public final class TemplateException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public enum Kind {
        /** jinja2 would refuse to parse it too. */
        SYNTAX,
        /** Python would raise an error too, given the same values: see {@link TemplateException#touchedUnknown}. */
        ERROR,
        /** One of the {@link Limits} was exceeded. */
        LIMIT,
        /** It may well be valid, but is beyond what is implemented here. */
        UNSUPPORTED
    }

    private final Kind kind;
    private final transient Place place;
    private final transient @Nullable Frame frame;
    private final boolean touchedUnknown;

    public TemplateException(Kind kind, String message, Place place, @Nullable Frame frame, boolean touchedUnknown) {
        super(message, null, false, false);
        this.kind = kind;
        this.place = place;
        this.frame = frame;
        this.touchedUnknown = touchedUnknown;
    }

    /** For a fault found before anything runs. */
    public TemplateException(Kind kind, String message, Place place) {
        this(kind, message, place, null, false);
    }

    @Override
    public String getMessage() {
        return Objects.requireNonNull(super.getMessage());
    }

    public Kind kind() {
        return kind;
    }

    public Place place() {
        return place;
    }

    /** Returns the macro calls that led to the place, innermost first. */
    public List<Frame.MacroCall> calls() {
        List<Frame.MacroCall> calls = new ArrayList<>();
        for (Frame at = frame; at != null; at = at.parent()) {
            if (at instanceof Frame.MacroCall call) {
                calls.add(call);
            }
        }
        return calls;
    }

    /** Returns whether the render had met an unknown by then, so that a real run might not fail. */
    public boolean touchedUnknown() {
        return touchedUnknown;
    }
}
