package dev.costlint.sql.parse;

import dev.costlint.plan.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import net.sf.jsqlparser.parser.Token;
import org.jspecify.annotations.Nullable;

/** A token as the parser gets it, with its place in the SQL and all that the parser is not shown. */
public final class FedToken extends Token {
    final Role role;
    private final String text;
    private final @Nullable Note note;
    private List<Suffix> suffixes = List.of();
    private List<FedToken> followers = List.of();
    List<String> aliases = List.of();

    @Nullable
    FedToken previous;

    FedToken(Role role, String text, @Nullable Note note, int start, int end) {
        super(role.kind, role.image);
        this.role = role;
        this.text = text;
        this.note = note;
        this.absoluteBegin = start;
        this.absoluteEnd = end;
    }

    /** Returns the name of an operator or a function. */
    public String text() {
        return text;
    }

    public Note note() {
        return Objects.requireNonNull(note);
    }

    public FedToken previous() {
        return Objects.requireNonNull(previous);
    }

    public FedToken following() {
        return (FedToken) next;
    }

    /** Returns the casts, fields and subscripts after the operand that ends with this token. */
    public List<Suffix> suffixes() {
        return suffixes;
    }

    /** Returns the operands that come after this one in its list, and that it stands for too. */
    public List<FedToken> followers() {
        return followers;
    }

    /** Returns the alias of the select item that ends with it. A generator such as {@code posexplode} has several. */
    public List<String> aliases() {
        return aliases;
    }

    public int start() {
        return absoluteBegin;
    }

    /** Returns its span without its suffixes. */
    public Span span() {
        return new Span(absoluteBegin, absoluteEnd);
    }

    /** Returns the end of its last suffix, or else its own. */
    public int end() {
        return suffixes.isEmpty()
                ? absoluteEnd
                : suffixes.get(suffixes.size() - 1).end();
    }

    void add(Suffix suffix) {
        if (suffixes.isEmpty()) {
            suffixes = new ArrayList<>(2);
        }
        suffixes.add(suffix);
    }

    void addFollower(FedToken operand) {
        if (followers.isEmpty()) {
            followers = new ArrayList<>();
        }
        followers.add(operand);
    }
}
