package dev.costlint.jinja.value;

import dev.costlint.jinja.Frame;
import dev.costlint.jinja.Limits;
import dev.costlint.jinja.Piece;
import dev.costlint.jinja.Rendered;
import dev.costlint.source.Place;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A string that knows where each stretch of it came from. It is a tree of such stretches, so that joining two costs
 * nothing however long they are. {@link #toString} gives the characters.
 */
public final class Text {
    private static final Text[] NO_PARTS = {};
    public static final Text EMPTY = new Text("", Place.startOf(""), false, null);

    private final Text[] parts;
    private final int length;
    private final int pieceCount;
    private final Place source;
    private final boolean literal;
    private final @Nullable Frame frame;
    private @Nullable String characters;

    private Text(String characters, Place source, boolean literal, @Nullable Frame frame) {
        this.parts = NO_PARTS;
        this.length = characters.length();
        this.pieceCount = 1;
        this.source = source;
        this.literal = literal;
        this.frame = frame;
        this.characters = characters;
    }

    private Text(Text[] parts, int length, int pieceCount) {
        this.parts = parts;
        this.length = length;
        this.pieceCount = pieceCount;
        this.source = parts[0].source;
        this.literal = false;
        this.frame = parts[0].frame;
    }

    /** Returns text that stands in a file exactly so. */
    public static Text literal(String characters, Place source, @Nullable Frame frame) {
        return new Text(characters, source, true, frame);
    }

    /** Returns text that an expression made. */
    public static Text computed(String characters, Place source, @Nullable Frame frame) {
        return new Text(characters, source, false, frame);
    }

    /** Returns a value as text. What has no source yet gets this one. */
    public static Text of(Object value, Place source, @Nullable Frame frame) {
        return value instanceof Text text ? text.usedIn(frame) : computed(Values.str(value), source, frame);
    }

    /** A string that was merely built further out, such as a table's name, belongs to the loop that uses it. */
    private Text usedIn(@Nullable Frame user) {
        if (literal || parts.length > 0) {
            return this;
        }
        Frame inner = user;
        for (int level = 0; inner != null && level < Limits.NESTING; level++, inner = inner.parent()) {
            if (isSame(inner.parent(), frame)) {
                return computed(toString(), source, user);
            }
        }
        return this;
    }

    @SuppressWarnings("ReferenceEquality") // Equal chains are one object, and comparing them in depth is slow.
    private static boolean isSame(@Nullable Frame one, @Nullable Frame other) {
        return one == other;
    }

    public static Text concat(List<Text> texts) {
        Text[] parts = new Text[texts.size()];
        int count = 0;
        long length = 0;
        long pieces = 0;
        for (Text text : texts) {
            if (text.length > 0) {
                parts[count++] = text;
                length += text.length;
                pieces += text.pieceCount;
            }
        }
        if (count < 2) {
            return count == 0 ? EMPTY : parts[0];
        }
        Ledger.checkCharacters(length);
        Text whole = new Text(count == parts.length ? parts : Arrays.copyOf(parts, count), (int) length, (int) pieces);
        return pieces > Limits.PIECES ? computed(whole.toString(), whole.source, whole.frame) : whole;
    }

    /** Returns whether Python takes a character for white space, as it does a no-break space. */
    public static boolean isSpace(int character) {
        return character <= ' '
                ? character >= 0x1c || (character >= '\t' && character <= '\r')
                : character == 0x85 || (character >= 0xa0 && Character.isSpaceChar(character));
    }

    public int length() {
        return length;
    }

    /** Returns the stretches between these offsets, which must be in ascending order, taken in pairs. */
    public List<Text> slices(int... bounds) {
        Ledger.spend(pieceCount / 4);
        List<Text> leaves = leaves(false);
        List<Text> slices = new ArrayList<>(bounds.length / 2);
        int index = 0;
        int leafStart = 0;
        for (int pair = 0; pair < bounds.length; pair += 2) {
            List<Text> cut = new ArrayList<>();
            for (int at = bounds[pair]; at < bounds[pair + 1]; ) {
                while (leafStart + leaves.get(index).length <= at) {
                    leafStart += leaves.get(index++).length;
                }
                int end = Math.min(bounds[pair + 1], leafStart + leaves.get(index).length);
                cut.add(leaves.get(index).cut(at - leafStart, end - leafStart));
                at = end;
            }
            slices.add(concat(cut));
        }
        return slices;
    }

    private Text cut(int from, int to) {
        if (to - from == length) {
            return this;
        }
        Place place = literal ? new Place(source.path(), source.start() + from, source.start() + to) : source;
        return new Text(toString().substring(from, to), place, literal, frame);
    }

    /** Returns as many other characters, with the same sources, as a change of letter case gives. */
    public Text respelled(String other) {
        Ledger.spend(pieceCount / 4);
        List<Text> changed = new ArrayList<>(pieceCount);
        int at = 0;
        for (Text leaf : leaves(false)) {
            String stretch = other.substring(at, at + leaf.length);
            changed.add(stretch.equals(leaf.toString()) ? leaf : computed(stretch, leaf.source, leaf.frame));
            at += leaf.length;
        }
        return concat(changed);
    }

    public Rendered rendered() {
        List<Piece> pieces = new ArrayList<>(pieceCount);
        StringBuilder text = new StringBuilder(length);
        for (Text leaf : leaves(false)) {
            if (leaf.length > 0) {
                pieces.add(new Piece(text.length(), leaf.length, leaf.source, leaf.literal, leaf.frame));
                text.append(leaf.characters);
            }
        }
        return new Rendered(text.toString(), Collections.unmodifiableList(pieces));
    }

    /** Walks without recursion, since a string grown in a loop is as deep as the loop is long. */
    private List<Text> leaves(boolean stopAtKnownCharacters) {
        List<Text> leaves = new ArrayList<>();
        Deque<Text> pending = new ArrayDeque<>();
        pending.push(this);
        while (!pending.isEmpty()) {
            Text text = pending.pop();
            if (text.parts.length == 0 || (stopAtKnownCharacters && text.characters != null)) {
                leaves.add(text);
            } else {
                for (int i = text.parts.length - 1; i >= 0; i--) {
                    pending.push(text.parts[i]);
                }
            }
        }
        return leaves;
    }

    @Override
    public String toString() {
        String known = characters;
        if (known == null) {
            List<Text> leaves = leaves(true);
            Ledger.spend(leaves.size() / 4 + length / Limits.CHARACTERS_PER_STEP);
            StringBuilder joined = new StringBuilder(length);
            for (Text leaf : leaves) {
                joined.append(leaf.characters);
            }
            known = joined.toString();
            characters = known;
        }
        return known;
    }
}
