package dovetail.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.options.AriaRole;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class ComparePageTest extends BrowserFixture {
    @Test
    void aDisagreementHasItsWitnessOnTheBoardAndGoesWithItsCause() {
        visit("#solve?puzzle=katamino:LYTP");
        see(".count.all", "4exactly");
        page.getByRole(AriaRole.LINK).getByText("Compare").click();
        button("Run").click();
        see("[role=alert]", TestWorker.FAULTY + " is wrong");
        seeCount(".witness .piece", 4);

        for (String name : List.of(TestWorker.FAULTY, "memo", "learn")) {
            page.getByLabel(Pattern.compile("^\\s*" + name)).uncheck();
        }
        page.getByLabel("Count distinct solutions").check();
        button("Run").click();
        see(".notice", "2 back ends agree");
        assertThat(page.locator(".results tbody td:nth-child(2)").allTextContents())
                .containsExactly("1", "1");

        page.context().grantPermissions(List.of("clipboard-read", "clipboard-write"));
        // The button says so only for a moment, which polling could miss.
        button("Copy").evaluate("""
                button => void new MutationObserver(() => (window.said ??= button.textContent.trim()))
                  .observe(button, { subtree: true, characterData: true })""");
        button("Copy").click();
        assertThat(page.waitForFunction("() => window.said").jsonValue()).isEqualTo("Copied");
        assertThat(page.evaluate("navigator.clipboard.readText()"))
                .isEqualTo("dovetail compare katamino:LYTP --distinct --backends dlx,bitset --timeout 10s");
    }
}
