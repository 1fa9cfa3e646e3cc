package dovetail.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(120)
class ServeTest {
    @Test
    void itPrintsItsAddressComparesInWorkersAndLeavesNoProcessBehind() throws IOException, InterruptedException {
        Process serve = Cli.process("serve", "--port", "0", "--no-open").start();
        List<ProcessHandle> workers;
        try {
            URI address = URI.create(serve.inputReader(StandardCharsets.UTF_8).readLine());
            assertThat(address).hasHost("127.0.0.1");
            HttpRequest request = HttpRequest.newBuilder(address.resolve("api/compare"))
                    .POST(HttpRequest.BodyPublishers.ofString(
                            "{\"builtIn\":\"queens:6\",\"backends\":[\"dlx\",\"plain\"]}"))
                    .build();
            assertThat(HttpClient.newHttpClient()
                            .send(request, HttpResponse.BodyHandlers.ofString())
                            .body())
                    .contains("\"verdict\":\"agree\"");
            workers = serve.descendants().toList();
        } finally {
            serve.destroyForcibly();
        }
        assertThat(workers)
                .isNotEmpty()
                .allSatisfy(worker -> assertThat(worker.onExit()).succeedsWithin(Duration.ofSeconds(60)));
    }

    @Test
    void aPortThatIsTakenOrImpossibleIsBadInput() throws IOException {
        try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getByAddress(new byte[] {127, 0, 0, 1}))) {
            Cli.Result result = Cli.run("serve", "--no-open", "--port", Integer.toString(taken.getLocalPort()));
            assertThat(result.exit()).isEqualTo(2);
            assertThat(result.err()).contains("cannot serve on port " + taken.getLocalPort());
        }
        assertThat(Cli.run("serve", "--port", "65536").err()).contains("from 0 to 65535");
    }
}
