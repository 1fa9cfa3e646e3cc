package dovetail.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import dovetail.bench.ResultsBuilder;
import dovetail.testing.Programs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The page in headless Chromium, offline. */
class HtmlPageTest {
    private static final String MARKUP = "</script><img src=x id=planted>\"'{{suite}}";

    private static Playwright playwright;
    private static Browser browser;

    private final List<String> troubles = new ArrayList<>();
    private Page page;

    @TempDir
    Path folder;

    @BeforeAll
    static void launch() {
        Optional<Path> chromium = Programs.chromium();
        if (chromium.isEmpty()) {
            System.err.println("The report page is not tested: there is no chromium on the PATH.");
            return;
        }
        playwright = Playwright.create(
                new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
        browser = playwright
                .chromium()
                .launch(new BrowserType.LaunchOptions()
                        .setExecutablePath(chromium.get())
                        .setArgs(List.of("--disable-quic")));
    }

    @AfterAll
    static void quit() {
        if (playwright != null) {
            playwright.close();
        }
    }

    @BeforeEach
    void open() throws IOException {
        assumeTrue(browser != null, "there is no chromium on the PATH");
        ResultsBuilder results = new ResultsBuilder();
        results.task("queens:8", "count").counts("dlx", 92, 0.5).counts(MARKUP, 92, 2);
        results.task("queens:9", "count").counts("dlx", 352, 9).timesOut(MARKUP, 5);
        results.task(MARKUP, "first").counts("dlx", 1, 0.25).counts(MARKUP, 1, 1);
        Path file = Files.writeString(folder.resolve(Report.PAGE), new Report(results.build()).page());
        page = browser.newPage(new Browser.NewPageOptions().setOffline(true));
        page.onPageError(troubles::add);
        page.onConsoleMessage(message -> troubles.add(message.text()));
        page.navigate(file.toUri().toString());
        page.onRequest(request -> troubles.add(request.url()));
    }

    @AfterEach
    void nothingFailedOrWasFetched() {
        if (page != null) {
            page.close();
        }
        assertThat(troubles).isEmpty();
    }

    @Test
    void theVerdictComesFirstAndEveryPlotAndPictureFitsAPhone() {
        assertThat(page.locator("main h2").first().textContent()).startsWith("No disagreement");
        assertThat(page.locator(".plot svg").count()).isEqualTo(3);
        assertThat(page.locator("#cactus text").allTextContents()).contains("dlx", "virtual best");
        assertThat(page.evaluate("[...document.images].filter(image => image.naturalWidth > 0).length"))
                .isEqualTo(3);
        page.setViewportSize(360, 700);
        page.waitForFunction("document.documentElement.scrollWidth <= 360");
    }

    @Test
    void theTableSortsByNumberBothWaysAndFilters() {
        page.click("#results th.wall_seconds button");
        assertThat(times()).containsExactly("0.25", "0.5", "1", "2", "9", "10.2");
        page.click("#results th.wall_seconds button");
        page.fill("#filter", "DLX queens");
        assertThat(times()).containsExactly("9", "0.5");
    }

    @Test
    void namesStayTextInTablesPlotsAndTooltips() {
        page.selectOption("#division", "tiling, first");
        page.evaluate("""
                echarts.getInstanceByDom(document.getElementById("scatter"))
                    .dispatchAction({ type: "showTip", seriesIndex: 1, dataIndex: 2 })
                """);
        assertThat(page.locator("#scatter").textContent()).contains(MARKUP + " (first): dlx 0.250 s");
        assertThat(page.locator("#results td.problem").allTextContents()).contains(MARKUP);
        assertThat(page.locator("#planted").count()).isZero();
    }

    private List<String> times() {
        return page.locator("#results td.wall_seconds:visible").allTextContents();
    }
}
