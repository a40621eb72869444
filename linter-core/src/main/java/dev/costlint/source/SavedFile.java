package dev.costlint.source;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Collection;
import java.util.List;
import java.util.UUID;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** A file's text as it is on disk, with its byte order mark and its own line endings. */
public record SavedFile(String path, String text) {
    /** Throws {@link java.nio.charset.CharacterCodingException} where the file is not UTF-8. */
    public static SavedFile read(String path) throws IOException {
        return new SavedFile(path, Files.readString(Path.of(path)));
    }

    /** Returns it with edits of its {@link SourceFile}. New lines end as its first does. */
    public SavedFile with(Collection<Edit> edits) {
        String ending = Pattern.compile("\r\n|\r|\n")
                .matcher(text)
                .results()
                .findFirst()
                .map(MatchResult::group)
                .orElse("\n");
        List<Edit> saved = edits.stream()
                .map(edit -> new Edit(
                        new Place(
                                path,
                                offset(edit.place().start()),
                                offset(edit.place().end())),
                        edit.text().replace("\n", ending)))
                .toList();
        return new SavedFile(path, Edit.apply(text, saved));
    }

    private int offset(int inSource) {
        int at = text.startsWith("\uFEFF") ? 1 : 0;
        for (int passed = 0; passed < inSource; passed++) {
            at += text.startsWith("\r\n", at) ? 2 : 1;
        }
        return at;
    }

    /** Writes it all or not at all. A file that is there keeps its permissions, and a link stays one. */
    public void write() throws IOException {
        boolean exists = Files.exists(Path.of(path));
        Path target = exists ? Path.of(path).toRealPath() : Path.of(path);
        if (exists && !Files.isWritable(target)) {
            throw new AccessDeniedException(path);
        }
        Path draft = target.resolveSibling("." + target.getFileName() + "." + UUID.randomUUID());
        try {
            if (exists) {
                Files.copy(target, draft, StandardCopyOption.COPY_ATTRIBUTES);
            }
            Files.writeString(draft, text);
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }
}
