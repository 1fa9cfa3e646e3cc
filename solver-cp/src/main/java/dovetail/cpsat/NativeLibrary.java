package dovetail.cpsat;

import com.google.ortools.Loader;
import com.google.ortools.init.OrToolsVersion;
import dovetail.solver.BackendException;
import java.io.IOException;
import java.net.JarURLConnection;
import java.net.URL;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.jar.JarFile;

/**
 * Loads the native part of OR-Tools, from the user's cache folder where that is possible. The library's own loader,
 * which is the fallback, unpacks 69 MB on every run and leaves them behind when the process is killed.
 */
final class NativeLibrary {
    private static boolean loaded;

    private NativeLibrary() {}

    /** Loads the library unless that has been done, or throws a {@link BackendException} with the reason. */
    static synchronized void load() {
        if (loaded) {
            return;
        }
        Optional<String> cacheFailure = loadFromCache();
        try {
            if (cacheFailure.isPresent()) {
                Loader.loadNativeLibraries();
            }
            // The loader hides its failures; the first native call shows them.
            OrToolsVersion.getMajorNumber();
            loaded = true;
        } catch (LinkageError | RuntimeException e) {
            throw new BackendException(
                    "the native library of OR-Tools cannot be loaded (" + cacheFailure.orElse(e.toString())
                            + "); the other back ends do not need it",
                    e);
        }
    }

    /** Returns what went wrong, if anything. */
    private static Optional<String> loadFromCache() {
        String system = System.getProperty("os.name").toLowerCase(Locale.ROOT);
        String processor = System.getProperty("os.arch").replaceAll("amd64|x86_64", "x86-64");
        if (system.startsWith("windows")) {
            return Optional.of("its DLLs need 64-bit x86 Windows and the Visual C++ runtime");
        }
        String folder = "ortools-" + (system.startsWith("mac") ? "darwin" : system) + "-" + processor;
        String library = System.mapLibraryName("jniortools");
        URL resource = NativeLibrary.class.getResource("/" + folder + "/" + library);
        try {
            if (resource == null || !(resource.openConnection() instanceof JarURLConnection connection)) {
                return Optional.of("the class path has no jar with " + folder);
            }
            connection.setUseCaches(false);
            try (JarFile jar = connection.getJarFile()) {
                System.load(JarCache.unpack(jar, folder, cacheFolder())
                        .resolve(library)
                        .toString());
            }
            return Optional.empty();
        } catch (IOException | LinkageError | RuntimeException e) {
            return Optional.of(e.toString());
        }
    }

    private static Path cacheFolder() throws IOException {
        Path chosen = Path.of(System.getenv().getOrDefault("XDG_CACHE_HOME", ""));
        Path cache = chosen.isAbsolute() ? chosen : Path.of(System.getProperty("user.home"), ".cache");
        if (!cache.isAbsolute()) {
            throw new IOException("the user has no home folder");
        }
        return cache.resolve("dovetail");
    }
}
