package dovetail.web;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The page's own files and its libraries, all from the class path. */
final class PageFiles {
    private static final String FOLDER = "/dovetail/web/page";
    private static final String INDEX = "/index.html";
    private static final String PREACT = "/META-INF/resources/webjars/preact/10.28.0/";
    private static final String THREE = "/META-INF/resources/webjars/three/0.181.1/";

    /** The versions are those in the root pom.xml. */
    private static final Map<String, String> LIBRARIES = Map.of(
            "/lib/preact.js", PREACT + "dist/preact.module.js",
            "/lib/hooks.js", PREACT + "hooks/dist/hooks.module.js",
            "/lib/htm.js", "/META-INF/resources/_static/htm/3.1.1/dist/htm.module.js",
            "/lib/three.js", THREE + "build/three.module.min.js",
            "/lib/three.core.min.js", THREE + "build/three.core.min.js");

    private static final Map<String, String> TYPES = Map.of(
            "html", "text/html; charset=utf-8",
            "js", "text/javascript; charset=utf-8",
            "css", "text/css; charset=utf-8",
            "svg", "image/svg+xml");

    /** With no dot but the extension's, a path cannot lead out of the folder. */
    private static final Pattern OWN_FILE = Pattern.compile("(/[a-z-]+){1,3}\\.(html|js|css|svg)");

    private static final Pattern IMPORT_MAP = Pattern.compile("(?s)<script type=\"importmap\">(.*?)</script>");

    private final String policy;

    PageFiles() {
        Matcher importMap = IMPORT_MAP.matcher(new String(read(INDEX).orElseThrow(), StandardCharsets.UTF_8));
        String hash = sha256(importMap.results().findFirst().orElseThrow().group(1));
        policy = "default-src 'none'; script-src 'self' 'sha256-" + hash + "'; style-src 'self'; img-src 'self';"
                + " connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";
    }

    /** Returns the content security policy. The import map, which has to be inline, is allowed by its hash. */
    String policy() {
        return policy;
    }

    /** Returns the file at this path of the server, if there is one. */
    Optional<byte[]> read(String path) {
        String name = withIndex(path);
        if (!LIBRARIES.containsKey(name) && !OWN_FILE.matcher(name).matches()) {
            return Optional.empty();
        }
        try (InputStream in = PageFiles.class.getResourceAsStream(LIBRARIES.getOrDefault(name, FOLDER + name))) {
            return in == null ? Optional.empty() : Optional.of(in.readAllBytes());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns the media type of a file that {@link #read} has found. */
    static String type(String path) {
        String name = withIndex(path);
        return Objects.requireNonNull(TYPES.get(name.substring(name.lastIndexOf('.') + 1)));
    }

    private static String withIndex(String path) {
        return path.equals("/") ? INDEX : path;
    }

    private static String sha256(String text) {
        try {
            return Base64.getEncoder()
                    .encodeToString(MessageDigest.getInstance("SHA-256").digest(text.getBytes(StandardCharsets.UTF_8)));
        } catch (NoSuchAlgorithmException e) {
            throw new AssertionError("every JVM has SHA-256", e);
        }
    }
}
