package dovetail.cli;

import dovetail.operations.console.Console;
import dovetail.operations.console.Exit;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Properties;
import java.util.TreeMap;

/** The versions of Dovetail and its solver libraries, as the build recorded them. As a command, prints them. */
final class Version implements Subcommand {
    /** Returns the version of {@code dovetail}, {@code choco} and {@code ortools}, under those keys. */
    static Map<String, String> all() {
        Properties properties = new Properties();
        try (InputStream in = Version.class.getResourceAsStream("version.properties")) {
            properties.load(in);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        Map<String, String> versions = new TreeMap<>();
        for (String name : properties.stringPropertyNames()) {
            versions.put(name, properties.getProperty(name));
        }
        return versions;
    }

    @Override
    public Exit run(Console console) {
        Map<String, String> versions = all();
        console.out().println("Dovetail " + versions.get("dovetail"));
        console.out().println("Choco " + versions.get("choco"));
        console.out().println("OR-Tools " + versions.get("ortools"));
        console.out().println("Java " + Runtime.version() + " (" + System.getProperty("java.vendor") + ")");
        return Exit.ANSWERED;
    }
}
