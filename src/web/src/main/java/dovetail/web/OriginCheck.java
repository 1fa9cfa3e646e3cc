package dovetail.web;

import com.sun.net.httpserver.Headers;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Keeps other sites out. A page elsewhere can make a browser send requests to this machine, but then they carry its
 * {@code Origin}, or its name as the {@code Host} if it has made that name lead here.
 */
final class OriginCheck {
    private static final int DEFAULT_PORT = 80;

    private OriginCheck() {}

    /** Returns why a request with these headers is refused, or nothing if it comes from the page or from a script. */
    static Optional<String> refusal(Headers headers, int port) {
        List<String> hosts = headers.getOrDefault("Host", List.of());
        if (hosts.size() != 1 || !isOwn(hosts.get(0), "", port)) {
            return Optional.of("the Host is not this server; ask for 127.0.0.1:" + port);
        }
        if (!headers.getOrDefault("Origin", List.of()).stream().allMatch(origin -> isOwn(origin, "http://", port))) {
            return Optional.of("the Origin is not this server; other sites may not use it");
        }
        return Optional.empty();
    }

    private static boolean isOwn(String value, String scheme, int port) {
        return Stream.of(scheme + "127.0.0.1", scheme + "localhost")
                .anyMatch(own -> value.equalsIgnoreCase(own + ":" + port)
                        || (port == DEFAULT_PORT && value.equalsIgnoreCase(own)));
    }
}
