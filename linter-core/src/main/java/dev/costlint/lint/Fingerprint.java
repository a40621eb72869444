package dev.costlint.lint;

import com.google.common.hash.Hashing;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/**
 * Names a fault wherever its lines move, however they are formatted, and whatever its model is called.
 *
 * @param code a hash of the rule and the words at the finding's place
 * @param subject a hash of the rule and what the finding is about
 * @param twin a hash that tells it from other findings with the same code and subject
 */
public record Fingerprint(String code, String subject, String twin) {
    private static final int PART = 8;

    /** Returns the fingerprint that {@link #toString} wrote, or null. */
    public static @Nullable Fingerprint parse(String text) {
        return text.length() != 3 * PART
                ? null
                : new Fingerprint(text.substring(0, PART), text.substring(PART, 2 * PART), text.substring(2 * PART));
    }

    static String hash(String text) {
        return Hashing.murmur3_32_fixed()
                .hashString(text, StandardCharsets.UTF_8)
                .toString();
    }

    @Override
    public String toString() {
        return code + subject + twin;
    }
}
