# shellcheck shell=sh
# Starts the JVM, for the launchers of both a checkout and an installed copy.
# Start-up time matters, so a usual start forks nothing here: it uses the built-ins of the shell alone.
# shellcheck disable=SC3013 # -nt, -ot and -ef are in every current sh, and in POSIX since 2024.

fail() {
    echo "dovetail: $1" >&2
    exit 2
}

# Sets $java to an absolute path, since the cache links to it and the build runs in another folder.
find_java() {
    if [ -n "${JAVA_HOME-}" ]; then
        case $JAVA_HOME in /*) ;; *) JAVA_HOME=$PWD/$JAVA_HOME ;; esac
        java=$JAVA_HOME/bin/java
        [ -x "$java" ] || fail "JAVA_HOME is $JAVA_HOME, which has no bin/java; point it at Java 17 or later"
        return
    fi
    folders=$PATH:
    while [ -n "$folders" ]; do
        java=${folders%%:*}
        case $java in /*) java=$java/java ;; *) java=$PWD/$java/java ;; esac
        [ -f "$java" ] && [ -x "$java" ] && return
        folders=${folders#*:}
    done
    fail "no java on the PATH; install Java 17 or later, or set JAVA_HOME"
}

# Java reads arguments and file names as ASCII in the C locale, and in any locale that is not installed.
use_utf8() {
    case ${LC_ALL:-${LC_CTYPE:-${LANG-}}} in
        *.[Uu][Tt][Ff]*) export LC_ALL=C.UTF-8 ;;
        *.*) ;;
        *) export LC_ALL=C.UTF-8 ;;
    esac
}

# Class-data sharing shortens the start. An archive fits one JVM and one set of jars in one place, so each has a
# folder in LIB/cache with links to both, and an empty file with the JVM's date.

# find_archive LIB: sets $cache to the folder that fits, if there is one.
find_archive() {
    for cache in "$1"/cache/*; do
        [ "$cache/java" -ef "$java" ] && [ "$cache/lib" -ef "$1" ] && is_current "$1" && return
    done
    cache=
    return 1
}

is_current() {
    [ "$java" -nt "$cache/java-date" ] || [ "$java" -ot "$cache/java-date" ] && return 1
    for jar in "$1"/*.jar; do
        [ "$jar" -nt "$cache/classes" ] && return 1
    done
    return 0
}

# make_archive LIB: runs the common commands and archives their classes. A failure leaves a folder without an
# archive, so it is not tried again at every start.
make_archive() {
    [ -w "$1" ] && mkdir -p "$1/cache" || return 0
    for cache in "$1"/cache/*; do
        if [ -h "$cache/java" ] && { [ "$cache/java" -ef "$java" ] || [ ! -e "$cache/java" ]; }; then
            rm -rf "$cache"
        fi
    done
    cache=$1/cache/$$
    rm -rf "$cache"
    mkdir "$cache" && : >"$cache/classes" || return 0
    (
        # The archive serves later starts too, and another collector in one of these would make the dump fail.
        unset JAVA_TOOL_OPTIONS JDK_JAVA_OPTIONS _JAVA_OPTIONS
        "$java" -XX:DumpLoadedClassList="$cache/classes" -jar "$1/dovetail.jar" cds-training &&
            "$java" -Xshare:dump -XX:+UseG1GC -XX:SharedClassListFile="$cache/classes" \
                -XX:SharedArchiveFile="$cache/draft" -cp "$1/dovetail.jar" &&
            mv "$cache/draft" "$cache/classes.jsa"
    )
    touch "$cache/classes"
    touch -r "$java" "$cache/java-date"
    ln -s "$1" "$cache/lib"
    ln -s "$java" "$cache/java"
} </dev/null >/dev/null 2>&1

# launch LIB ARGUMENT...
launch() {
    jars=$1
    shift
    set -- -jar "$jars/dovetail.jar" "$@"
    find_archive "$jars" || make_archive "$jars"
    terminals=
    [ -t 1 ] && terminals=1
    [ -t 2 ] && terminals=${terminals}2
    set -f
    # shellcheck disable=SC2086 # DOVETAIL_OPTS is a list of words.
    set -- ${DOVETAIL_OPTS-} "$@"
    if [ -n "$cache" ] && [ -f "$cache/classes.jsa" ]; then
        set -- -XX:SharedArchiveFile="$cache/classes.jsa" -Ddovetail.archive="$cache/classes.jsa" "$@"
    fi
    # On Java 17 only G1 maps archived objects, which halves the JVM's own start. The other two options drop the
    # safepoint polls that G1 would put into the counted loops of a search.
    case "${DOVETAIL_OPTS-} ${JAVA_TOOL_OPTIONS-} ${JDK_JAVA_OPTIONS-} ${_JAVA_OPTIONS-}" in
        *-XX:+Use*GC*) ;;
        *) set -- -XX:+UseG1GC -XX:-UseCountedLoopSafepoints -XX:LoopStripMiningIter=0 "$@" ;;
    esac
    # With less inlining, the optimising compiler finishes a search's hot methods sooner.
    set -- -XX:FreqInlineSize=60 -XX:InlineSmallCode=500 "$@"
    # The JVM would log to standard output, and newer ones would warn that a library of CP-SAT uses Unsafe.
    exec "$java" -Xlog:disable -XX:-UsePerfData -Dsun.misc.unsafe.memory.access=allow \
        -Ddovetail.terminals="$terminals" "$@"
}

find_java
use_utf8
