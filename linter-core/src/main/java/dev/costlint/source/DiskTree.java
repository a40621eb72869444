package dev.costlint.source;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The files on disk. Links are followed. */
public final class DiskTree implements FileTree {
    @Override
    public Content read(String path) {
        return read(path, true);
    }

    @Override
    public Content head(String path) {
        return read(path, false);
    }

    private static Content read(String path, boolean whole) {
        try {
            Path file = Path.of(path);
            BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
            if (!attributes.isRegularFile()) {
                return new Content.Unreadable("is not a regular file");
            }
            if (whole && attributes.size() > MAX_FILE_BYTES) {
                return new Content.Unreadable("is over the limit of " + (MAX_FILE_BYTES >> 20) + " MB");
            }
            if (whole) {
                return Content.of(path, Files.readAllBytes(file));
            }
            try (InputStream in = Files.newInputStream(file)) {
                return Content.of(path, in.readNBytes(HEAD_BYTES));
            }
        } catch (NoSuchFileException | InvalidPathException absent) {
            return new Content.Missing();
        } catch (AccessDeniedException denied) {
            return new Content.Unreadable("cannot be read: permission denied");
        } catch (IOException failure) {
            return Files.exists(Path.of(path), LinkOption.NOFOLLOW_LINKS)
                    ? new Content.Unreadable("cannot be read: it is a link loop, or the disk refused it")
                    : new Content.Missing();
        }
    }

    @Override
    public List<Entry> list(String folder) {
        List<Entry> entries = new ArrayList<>();
        try (DirectoryStream<Path> children = Files.newDirectoryStream(Path.of(folder))) {
            for (Path child : children) {
                entries.add(new Entry(child.getFileName().toString(), kindOf(child)));
            }
        } catch (IOException | InvalidPathException absent) {
            return List.of();
        }
        entries.sort(Comparator.comparing(Entry::name));
        return entries;
    }

    private static Kind kindOf(Path path) {
        try {
            BasicFileAttributes own = Files.readAttributes(path, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
            if (!own.isSymbolicLink()) {
                return own.isDirectory() ? Kind.FOLDER : Kind.FILE;
            }
            if (!Files.isDirectory(path)) {
                return Kind.FILE;
            }
            for (Path above = path.getParent(); above != null; above = above.getParent()) {
                if (Files.isSameFile(above, path)) {
                    return Kind.LINK_LOOP;
                }
            }
            return Kind.FOLDER;
        } catch (IOException unreadable) {
            // Reading it reports the cause.
            return Kind.FILE;
        }
    }
}
