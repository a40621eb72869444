# shellcheck shell=sh disable=SC2154
# Builds the jar and its class archive for bin/costlint, which sets root, build and java.

command -v "$java" >/dev/null || {
    echo "costlint: Java was not found; install a JDK, version 17 or newer"
    exit 2
}

# Several first runs may start at once: one builds and the others wait. A lock whose owner has died is taken over.
mkdir -p "$build"
until ln -s "$$" "$build/lock" 2>/dev/null; do
    [ -w "$build" ] || {
        echo "costlint: cannot build, because $build is not writable"
        exit 2
    }
    if owner=$(readlink "$build/lock") && ! kill -0 "$owner" 2>/dev/null; then rm -f "$build/lock"; else sleep 1; fi
done
trap 'rm -f "$build/lock"' EXIT
is_stale || exit 0

echo "costlint: building, which is needed only after the sources change"
touch "$build/started"
maven=$(command -v mvn || echo "$root/mvnw")
(cd "$root" && "$maven" -B -q -Dmaven.test.skip package) >"$build/build.log" 2>&1 || {
    cat "$build/build.log"
    echo "costlint: the build failed"
    exit 2
}

# The archive is valid for one exact jar, so the launcher keeps a copy that other builds leave alone.
rm -f "$build/classes.jsa"
cp "$root/linter-cli/target/costlint.jar" "$build/new.jar"
mv "$build/new.jar" "$build/costlint.jar"
"$java" "@$root/bin/jvm.options" "-XX:ArchiveClassesAtExit=$build/new.jsa" -jar "$build/costlint.jar" \
    check --format json "$root/testdata" >/dev/null 2>&1 || true
[ ! -f "$build/new.jsa" ] || mv "$build/new.jsa" "$build/classes.jsa"
mv "$build/started" "$build/built"
