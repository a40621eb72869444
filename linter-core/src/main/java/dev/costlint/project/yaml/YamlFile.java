package dev.costlint.project.yaml;

import dev.costlint.memo.Query;
import dev.costlint.project.Problem;
import dev.costlint.source.Content;
import dev.costlint.source.Place;
import dev.costlint.source.SourceFile;
import org.jspecify.annotations.Nullable;

/**
 * A YAML file's content. One that is missing or broken is empty.
 *
 * @param problem why it could not be read
 */
public record YamlFile(String path, Yaml root, @Nullable Problem problem) {
    public static YamlFile read(Query query, String path) {
        Content content = query.read(path);
        if (content instanceof Content.Text text) {
            return parse(text.file());
        }
        return new YamlFile(
                path, Yaml.absent(), content instanceof Content.Unreadable bad ? Problem.unreadable(path, bad) : null);
    }

    public static YamlFile parse(SourceFile file) {
        try {
            return new YamlFile(file.path(), new Composer(file.text()).document(), null);
        } catch (Composer.Refusal refusal) {
            boolean invalid = refusal.kind == Problem.Kind.INVALID;
            return new YamlFile(
                    file.path(),
                    Yaml.absent(),
                    new Problem(
                            refusal.kind,
                            new Place(
                                    file.path(),
                                    refusal.offset,
                                    Math.min(refusal.offset + 1, file.text().length())),
                            (invalid ? "this is not valid YAML: " : "this YAML was not read: ") + refusal.getMessage(),
                            (invalid ? "correct it" : "simplify it") + "; until then nothing in this file is used"));
        }
    }
}
