package dev.costlint.analysis.summary;

/** What a read is for, from the most to the least direct. */
public enum Role {
    /** It is first in its FROM, or a branch of a union: it gives the rows. */
    ROWS,
    /** It is inner-joined to what gives the rows. */
    JOINED,
    /** It is the optional side of an outer join. */
    OPTIONAL,
    /** It is searched by IN, EXISTS, or a semi or anti join. */
    SEARCHED,
    /** It gives a single value, such as a watermark. */
    SCALAR;

    public Role within(Role outer) {
        return compareTo(outer) >= 0 ? this : outer;
    }

    /** Returns whether its rows go on into the result, and are not only consulted. */
    public boolean flows() {
        return compareTo(OPTIONAL) <= 0;
    }
}
