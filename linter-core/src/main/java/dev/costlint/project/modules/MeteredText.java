package dev.costlint.project.modules;

import dev.costlint.jinja.Limits;
import dev.costlint.jinja.value.Ledger;

/** A string that charges the render for each look at it, so that a pattern cannot backtrack without end. */
final class MeteredText implements CharSequence {
    private final String text;
    private int looks;

    MeteredText(String text) {
        this.text = text;
    }

    @Override
    public char charAt(int index) {
        charge();
        return text.charAt(index);
    }

    @Override
    public int length() {
        charge();
        return text.length();
    }

    @Override
    public CharSequence subSequence(int start, int end) {
        Ledger.spendCharacters(end - start);
        return text.substring(start, end);
    }

    @Override
    public String toString() {
        return text;
    }

    private void charge() {
        if (++looks % Limits.CHARACTERS_PER_STEP == 0) {
            Ledger.spend(1);
        }
    }
}
