package dev.costlint.lsp;

import com.google.common.collect.Sets;
import dev.costlint.source.FilePaths;
import java.util.List;
import java.util.Set;

/**
 * What has happened to the files since they were last looked at.
 *
 * @param typedIn the buffers whose text changed
 * @param touched the files and folders that may have appeared, changed or gone
 * @param unwatched whether the files that the editor does not watch may have changed
 * @param onDisk whether the disk changed, and with it perhaps what git says
 */
record Change(Set<String> typedIn, Set<String> touched, boolean unwatched, boolean onDisk) {
    static final Change NONE = new Change(Set.of(), Set.of(), false, false);

    /** Past this many paths, as after a switch of branches, it is quicker to read everything again than to compare. */
    private static final int MOST_PATHS = 32;

    static Change typed(String path) {
        return new Change(Set.of(path), Set.of(), false, false);
    }

    static Change opened(String path, boolean unwatched) {
        return new Change(Set.of(), Set.of(path), unwatched, unwatched);
    }

    static Change onDisk(Set<String> paths, boolean unwatched) {
        return new Change(Set.of(), paths, unwatched, true);
    }

    Change and(Change later) {
        return new Change(
                Sets.union(typedIn, later.typedIn).immutableCopy(),
                Sets.union(touched, later.touched).immutableCopy(),
                unwatched || later.unwatched,
                onDisk || later.onDisk);
    }

    /** Returns whether a file's content or a folder's entries may differ, given the folders that are watched. */
    boolean affects(String path, List<String> watched) {
        if (typedIn.contains(path) || touched.size() > MOST_PATHS) {
            return true;
        }
        for (String other : touched) {
            if (isWithin(path, other) || isWithin(other, path)) {
                return true;
            }
        }
        return unwatched && watched.stream().noneMatch(folder -> isWithin(path, folder));
    }

    private static boolean isWithin(String path, String folder) {
        return path.startsWith(folder) && FilePaths.isWithin(path, folder);
    }
}
