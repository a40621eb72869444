package dev.costlint.analysis;

import dev.costlint.jinja.Frame;
import dev.costlint.jinja.Piece;
import dev.costlint.jinja.Rendered;
import dev.costlint.plan.Span;
import dev.costlint.source.Place;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Maps spans of a model's rendered SQL back to its files. */
final class Locator {
    private static final int BRIEF = 300;

    private final Rendered sql;
    private final Place model;

    Locator(Rendered sql, Place model) {
        this.sql = sql;
        this.model = model;
    }

    Site site(Span span) {
        if (sql.pieces().isEmpty()) {
            return new Site(model, null);
        }
        int last = Math.max(span.start(), span.end() - 1);
        Piece first = sql.pieceAt(span.start());
        Piece end = sql.pieceAt(last);
        if (!first.literal()
                && first.frame() instanceof Frame.MacroCall call
                && isBrief(call, sql.indexAt(span.start()))) {
            return site(call.site(), call.parent());
        }
        Site start = site(source(first, span.start()), first.frame());
        Site stop = site(source(end, last), end.frame());
        return new Site(
                joined(start.place(), stop.place()),
                start.inMacro() == null ? null : joined(start.inMacro(), stop.inMacro()));
    }

    /** Returns the site of a place in any template, given what was running there. */
    Site site(Place place, @Nullable Frame running) {
        Place inMacro = null;
        Place at = place;
        Frame frame = running;
        while (!at.path().equals(model.path())) {
            if (inMacro == null && !at.path().startsWith("builtin:")) {
                inMacro = at;
            }
            while (frame instanceof Frame.Iteration) {
                frame = frame.parent();
            }
            if (frame == null) {
                return new Site(model, inMacro);
            }
            at = frame.site();
            frame = frame.parent();
        }
        return new Site(at, inMacro);
    }

    /** A macro that only wraps its argument in a few words, such as a date filter, is not at fault for where it is used. */
    private boolean isBrief(Frame.MacroCall call, int index) {
        int length = 0;
        for (int step : new int[] {-1, 1}) {
            for (int at = step < 0 ? index - 1 : index;
                    at >= 0
                            && at < sql.pieces().size()
                            && length <= BRIEF
                            && isUnder(sql.pieces().get(at), call);
                    at += step) {
                length += sql.pieces().get(at).length();
            }
        }
        return length <= BRIEF;
    }

    private static boolean isUnder(Piece piece, Frame call) {
        Frame frame = piece.frame();
        while (frame != null && frame != call) {
            frame = frame.parent();
        }
        return frame != null;
    }

    @Nullable
    Verbatim verbatim(Span span) {
        Piece piece = sql.pieceAt(span.start());
        int start = piece.source().start() + span.start() - piece.start();
        Place place = new Place(model.path(), start, start + span.end() - span.start());
        return piece.literal() && piece.source().contains(place) && timesWritten(place) == 1
                ? new Verbatim(place, sql.text().substring(span.start(), span.end()))
                : null;
    }

    long timesWritten(Place text) {
        return sql.pieces().stream()
                .map(Piece::source)
                .filter(source -> source.start() < text.end()
                        && text.start() < source.end()
                        && source.path().equals(text.path()))
                .count();
    }

    /** Returns the loop iterations that wrote an offset, outermost first. */
    List<Frame.Iteration> loopsAt(int offset) {
        List<Frame.Iteration> loops = new ArrayList<>();
        for (Frame frame = sql.pieceAt(offset).frame(); frame != null; frame = frame.parent()) {
            if (frame instanceof Frame.Iteration iteration) {
                loops.add(iteration);
            }
        }
        Collections.reverse(loops);
        return loops;
    }

    private static Place source(Piece piece, int offset) {
        if (!piece.literal()) {
            return piece.source();
        }
        int at = piece.source().start() + Math.min(offset - piece.start(), piece.length() - 1);
        return new Place(piece.source().path(), at, at + 1);
    }

    private static Place joined(Place start, @Nullable Place end) {
        return end != null && end.path().equals(start.path()) && end.end() > start.end()
                ? new Place(start.path(), start.start(), end.end())
                : start;
    }
}
