package dev.costlint.jinja;

import java.util.List;

/** Rendered text and its source map: pieces, none empty, that cover it in order with no gap or overlap. */
public record Rendered(String text, List<Piece> pieces) {
    /** Returns the piece that holds an offset, or the last one for the end. The text must not be empty. */
    public Piece pieceAt(int offset) {
        return pieces.get(indexAt(offset));
    }

    public int indexAt(int offset) {
        int low = 0;
        int high = pieces.size() - 1;
        while (low < high) {
            int middle = (low + high + 1) >>> 1;
            if (pieces.get(middle).start() <= offset) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        return low;
    }
}
