package dev.costlint.project.files;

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

    /** Returns its folders and then its name without extension. */
    public List<String> parts() {
        String name = withoutTemplateSuffix();
        int dot = name.lastIndexOf('.');
        return List.of((dot > name.lastIndexOf('/') ? name.substring(0, dot) : name).split("/", -1));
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
