package dovetail.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.microsoft.playwright.CDPSession;
import org.junit.jupiter.api.Test;

/** The tray has L as {@code #./#./#./##}, and Y as {@code .#/##/.#/.#}. */
class PlayPageTest extends BrowserFixture {
    private static final String DOWN = ".game-board .down";

    @Test
    void piecesAreDraggedByMouseAndByTouchAndTheGameSurvivesAReload() {
        visit("#play?puzzle=katamino:LYT");
        drag(point("[aria-label='Piece L'] svg", 0.5, 0.5), point(".game-board", 0.5, 0.5));
        seeCount(DOWN, 1);
        swipe(point("[aria-label='Piece Y'] svg", 1.5, 0.5), point(".game-board", 2.5, 0.5));
        seeCount(DOWN, 2);
        page.reload();
        seeCount(DOWN, 2);

        drag(point(".game-board", 2.5, 0.5), point(".game-board", 1.5, 0.5));
        see(".status", "It does not fit there");
        button("Undo").click();
        seeCount(DOWN, 2);
        drag(point(".game-board", 2.5, 0.5), point(".game-board", 5.5, 0.5));
        seeCount(DOWN, 1);
    }

    @Test
    void aDeadEndByKeyboardIsToldAndHintsLeadUpTheLadder() {
        visit("#play?puzzle=katamino:LYT&rules=booklet&ladder=LYTP&from=3");
        button("Piece L").focus();
        // The foot of the L now shuts in the top left corner.
        press("r r f Enter ArrowDown Enter");
        seeCount(DOWN, 1);
        button("Can it still be finished?").click();
        see(".advice", "This cannot be finished");
        button("What must I take back?").click();
        seeCount(".marked", 1);
        button("Take it back").click();
        button("Can it still be finished?").click();
        see(".advice", "in 4 ways");
        for (int piece = 0; piece < 3; piece++) {
            button("Show me one piece").click();
            button("Put it there").click();
        }
        see(".table", "Solved!");
        button("Next challenge").click();
        see(".heading", "5 × 4");
        assertThat(button("3 pieces, solved").isVisible()).isTrue();
    }

    @Test
    void aFirstVisitDrawsALadderAndTheCalendarIsTodays() {
        page.clock().setFixedTime("2027-03-09T12:00:00");
        page.addInitScript("Math.random = () => 0.5");
        visit("#play");
        seeCount(".rungs li", 6);
        button("New game").click();
        page.locator("dialog").getByLabel("5 pieces").click();
        seeCount(".table .tray button", 5);
        button("Today's calendar").click();
        see(".heading", "Cover everything but Mar 9.");
        button("Piece O").tap();
        double[] cell = point(".game-board", 2.5, 4.5);
        page.touchscreen().tap(cell[0], cell[1]);
        seeCount(DOWN, 1);
    }

    /** Playwright's own touchscreen can only tap. */
    private void swipe(double[] from, double[] to) {
        CDPSession session = page.context().newCDPSession(page);
        touch(session, "touchStart", "{x:" + from[0] + ",y:" + from[1] + "}");
        touch(session, "touchMove", "{x:" + to[0] + ",y:" + to[1] + "}");
        touch(session, "touchEnd", "");
    }

    private static void touch(CDPSession session, String type, String point) {
        JsonObject event = JsonParser.parseString("{type:" + type + ",touchPoints:[" + point + "]}")
                .getAsJsonObject();
        session.send("Input.dispatchTouchEvent", event);
    }
}
