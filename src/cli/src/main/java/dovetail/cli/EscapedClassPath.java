package dovetail.cli;

import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.List;

/**
 * Java takes the first {@code !/} in a URL for the end of a jar's name, so below a folder whose name ends in {@code !}
 * it can open no resource: not CP-SAT's native library, nor a shipped suite. A loader that escapes the mark can.
 */
final class EscapedClassPath {
    private EscapedClassPath() {}

    static boolean isNeeded() throws IOException {
        for (String entry : entries()) {
            if (new File(entry).getCanonicalPath().contains("!" + File.separator)) {
                return true;
            }
        }
        return false;
    }

    static void runMain(String mainClass, String[] args) throws IOException, ReflectiveOperationException {
        List<URL> urls = new ArrayList<>();
        for (String entry : entries()) {
            urls.add(URI.create(new File(entry)
                            .getCanonicalFile()
                            .toURI()
                            .toString()
                            .replace("!", "%21"))
                    .toURL());
        }
        ClassLoader loader = new URLClassLoader(urls.toArray(new URL[0]), ClassLoader.getPlatformClassLoader());
        Thread.currentThread().setContextClassLoader(loader);
        loader.loadClass(mainClass).getMethod("main", String[].class).invoke(null, (Object) args);
    }

    private static String[] entries() {
        return System.getProperty("java.class.path").split(File.pathSeparator, -1);
    }
}
