package dev.costlint.lint;

import dev.costlint.project.Options;
import dev.costlint.project.SetupException;
import dev.costlint.source.Content;
import dev.costlint.source.FilePaths;
import dev.costlint.source.FileTree;
import dev.costlint.source.SourceFile;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a user has chosen for all projects of a run.
 *
 * @param off the rules that the command line leaves out
 * @param settingsFile the file to read in place of each project's own
 */
public record Choices(
        Options options,
        List<Rule> rules,
        Set<String> off,
        @Nullable String settingsFile) {
    /** Returns the linter of a project, with the nearest settings at or above its root within its repository. */
    public Linter linter(Workspace.Part part, FileTree files) {
        SourceFile file = settings(part.root(), files);
        if (file == null) {
            return new Linter(part.project(options), Settings.DEFAULT.without(off), rules);
        }
        SettingsFile read =
                SettingsFile.read(file, rules.stream().map(Rule::name).toList());
        return new Linter(part.project(read.under(options)), read.settings().without(off), rules);
    }

    /** Returns the settings file that applies to a project, if any. */
    public @Nullable SourceFile settings(String root, FileTree files) {
        for (String folder = root; folder != null; folder = FilePaths.parent(folder)) {
            String path = settingsFile != null ? settingsFile : FilePaths.child(folder, SettingsFile.NAME);
            Content content = files.read(path);
            if (content instanceof Content.Text text) {
                return text.file();
            } else if (content instanceof Content.Unreadable unreadable) {
                throw new SetupException(path + " " + unreadable.cause());
            } else if (settingsFile != null) {
                throw new SetupException(
                        "there is no file " + path + "; give --config a settings file, or leave it out");
            } else if (!(files.head(FilePaths.child(folder, ".git")) instanceof Content.Missing)) {
                break;
            }
        }
        return null;
    }
}
