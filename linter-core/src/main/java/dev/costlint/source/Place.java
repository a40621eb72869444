package dev.costlint.source;

/**
 * A range of a file's text.
 *
 * @param path absolute and normalised, with forward slashes
 * @param start the offset of the first character in {@link SourceFile#text()}
 * @param end the offset after the last character
 */
public record Place(String path, int start, int end) {
    public static Place startOf(String path) {
        return new Place(path, 0, 0);
    }

    public boolean contains(Place other) {
        return start <= other.start && other.end <= end && path.equals(other.path);
    }
}
