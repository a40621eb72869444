package dev.costlint.lsp;

import com.google.common.escape.Escaper;
import com.google.common.net.PercentEscaper;
import java.io.File;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Translates between file URIs and the engine's paths. Editors spell one URI in several ways; a path has one. */
final class Uris {
    private static final Pattern FILE = Pattern.compile("(?i)file:(?://([^/]*))?(/.*)");
    private static final Pattern DRIVE = Pattern.compile("/[A-Za-z]:(/.*)?");
    private static final Escaper ESCAPER = new PercentEscaper("-._~/:", false);
    private static final boolean WINDOWS = File.separatorChar == '\\';

    private Uris() {}

    /** Returns null for a document that is no file, such as an untitled one or a side of a diff. */
    static @Nullable String pathOf(String uri) {
        return pathOf(uri, WINDOWS);
    }

    static @Nullable String pathOf(String uri, boolean windows) {
        Matcher parts = FILE.matcher(uri);
        if (!parts.matches()) {
            return null;
        }
        String path = decoded(parts.group(2));
        path = path.length() > 1 && path.endsWith("/") ? path.substring(0, path.length() - 1) : path;
        String host = Objects.requireNonNullElse(parts.group(1), "");
        if (!host.isEmpty() && !host.equals("localhost")) {
            return windows ? "//" + decoded(host) + path : null;
        }
        return windows && DRIVE.matcher(path).matches()
                ? Character.toUpperCase(path.charAt(1)) + ":" + (path.length() == 3 ? "/" : path.substring(3))
                : path;
    }

    static String of(String path) {
        return (path.startsWith("//") ? "file:" : path.startsWith("/") ? "file://" : "file:///") + ESCAPER.escape(path);
    }

    /** A plus is itself, and so is a percent sign that escapes nothing. */
    private static String decoded(String text) {
        return URLDecoder.decode(
                text.replaceAll("%(?!\\p{XDigit}{2})", "%25").replace("+", "%2B"), StandardCharsets.UTF_8);
    }
}
