package dev.costlint.source;

import java.nio.charset.StandardCharsets;

/** What reading a path gave. */
public sealed interface Content {
    record Text(SourceFile file) implements Content {}

    record Missing() implements Content {}

    /** A file that is there but cannot be used. The cause completes "the file ...". */
    record Unreadable(String cause) implements Content {}

    static Content of(String path, byte[] bytes) {
        String text = new String(bytes, StandardCharsets.UTF_8);
        return text.indexOf('\0') >= 0
                ? new Unreadable("is not UTF-8 text: it is binary, or saved as UTF-16")
                : new Text(new SourceFile(path, text));
    }
}
