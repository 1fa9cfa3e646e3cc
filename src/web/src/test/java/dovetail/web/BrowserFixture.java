package dovetail.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.FilePayload;
import com.microsoft.playwright.options.ReducedMotion;
import dovetail.operations.service.ServicePool;
import dovetail.testing.Programs;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;

/**
 * Gives each test a fresh tab of headless Chromium. The browser and the server serve all tests, and end with the JVM. A
 * test fails if the page throws, breaks its content security policy, or asks any other server.
 */
abstract class BrowserFixture {
    private static Browser browser;
    private static WebServer server;

    private final List<String> troubles = new ArrayList<>();
    Page page;

    @BeforeAll
    static void launch() throws IOException {
        assumeTrue(Programs.chromium().isPresent(), "there is no chromium on the PATH");
        if (browser == null) {
            ServicePool pool = TestWorker.pool(4);
            server = WebServer.start(0, pool);
            Playwright playwright = Playwright.create(
                    new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
            browser = playwright
                    .chromium()
                    .launch(new BrowserType.LaunchOptions()
                            .setExecutablePath(Programs.chromium().orElseThrow())
                            .setArgs(List.of("--disable-quic", "--enable-unsafe-swiftshader")));
            PlaywrightAssertions.setDefaultAssertionTimeout(30_000);
        }
    }

    @BeforeEach
    void openTab() {
        page = browser.newPage(new Browser.NewPageOptions()
                .setViewportSize(1100, 900)
                .setHasTouch(true)
                .setReducedMotion(ReducedMotion.REDUCE));
        page.onPageError(troubles::add);
        page.onConsoleMessage(message -> {
            if (message.type().equals("error") && !message.text().contains("status of 400")) {
                troubles.add(message.text());
            }
        });
        page.onRequest(request -> {
            if (!request.url().contains(server.address().toString())) {
                troubles.add(request.url());
            }
        });
    }

    @AfterEach
    void nothingFailedAndThePageFitsAPhone() {
        try (Page tab = page) {
            tab.setViewportSize(360, 700);
            tab.waitForFunction("() => document.documentElement.scrollWidth === 360");
        }
        assertThat(troubles).isEmpty();
    }

    void visit(String hash) {
        page.navigate(server.address() + hash);
    }

    Locator button(String name) {
        return page.getByRole(
                AriaRole.BUTTON, new Page.GetByRoleOptions().setName(name).setExact(true));
    }

    /** Waits until the elements have this text. */
    void see(String selector, String text) {
        PlaywrightAssertions.assertThat(page.locator(selector)).containsText(text);
    }

    void seeCount(String selector, int count) {
        PlaywrightAssertions.assertThat(page.locator(selector)).hasCount(count);
    }

    /** Returns the place in the window of a point in an SVG element's own coordinates, in squares. */
    double[] point(String svg, double x, double y) {
        page.locator(svg).scrollIntoViewIfNeeded();
        List<?> place = (List<?>) page.locator(svg)
                .evaluate(
                        "(svg, [x, y]) => (({ x, y }) => [x, y])(new DOMPoint(40 * x, 40 * y).matrixTransform(svg.getScreenCTM()))",
                        List.of(x, y));
        return place.stream()
                .mapToDouble(number -> ((Number) number).doubleValue())
                .toArray();
    }

    /** Drags the mouse through some points. */
    void drag(double[]... points) {
        page.mouse().move(points[0][0], points[0][1]);
        page.mouse().down();
        for (double[] point : points) {
            page.mouse().move(point[0], point[1]);
        }
        page.mouse().up();
    }

    void press(String keys) {
        Stream.of(keys.split(" ")).forEach(page.keyboard()::press);
    }

    void open(String name, String text) {
        page.setInputFiles(
                "input[type=file]", new FilePayload(name, "text/plain", text.getBytes(StandardCharsets.UTF_8)));
    }

    String saved(String button) throws IOException {
        return Files.readString(page.waitForDownload(button(button)::click).path());
    }
}
