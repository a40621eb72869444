package dev.costlint.project.files;

import dev.costlint.source.FilePaths;
import java.util.List;
import java.util.Locale;

/**
 * A file under one of a package's folders.
 *
 * @param relative its path from that folder, such as {@code staging/orders.sql}
 */
public record FoundFile(String path, String relative) {
    private static final List<String> TEMPLATE_SUFFIXES = List.of(".j2", ".jinja", ".jinja2");

    /** Returns its extension in lower case, past any that only marks it as a template. */
    public String extension() {
        String name = withoutTemplateSuffix();
        return name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
    }

    /** Returns its name without extension. */
    public String name() {
        String name = FilePaths.name(withoutTemplateSuffix());
        int dot = name.lastIndexOf('.');
        return dot > 0 ? name.substring(0, dot) : name;
    }

    public List<String> folders() {
        int slash = relative.lastIndexOf('/');
        return slash < 0 ? List.of() : List.of(relative.substring(0, slash).split("/", -1));
    }

    boolean hasTemplateSuffix() {
        return withoutTemplateSuffix().length() < relative.length();
    }

    private String withoutTemplateSuffix() {
        for (String suffix : TEMPLATE_SUFFIXES) {
            if (relative.endsWith(suffix)) {
                return relative.substring(0, relative.length() - suffix.length());
            }
        }
        return relative;
    }
}
