package dovetail.web;

import org.junit.jupiter.api.Test;

class CurlingPageTest extends BrowserFixture {
    @Test
    void theStoneIsThrownByTheRulesAndTheShortestRouteIsReplayed() {
        visit("#curling");
        button("Paste a board").click();
        page.locator("textarea").fill("2 1\n3 2\n5 2\n2 0 1 1 3\n1 0 0 0 0\n0 0\n");
        button("Use this board").click();
        button("Next board").click();
        see(".figure", "3 throws");

        press("ArrowDown");
        see(".status", "cannot be thrown into a block");
        button("Throw up").click();
        see(".playing", "left the ice");
        button("Undo").click();
        drag(point(".rink", 1, 1.5), point(".rink", 3, 1.5));
        seeCount(".broken", 1);

        button("Replay the shortest route").click();
        see(".playing", "Goal in 3 throws!No route is shorter.");
        seeCount(".broken", 2);
    }

    @Test
    void aDrawnBoardIsSolvedAgainAndItsAddressBringsItBack() {
        visit("#curling?board=2000/0030");
        see("aside", "There is no route");
        button("Draw").click();
        drag(point(".painter", 3.5, 0.5));
        see(".figure", "2 throws");
        page.reload();
        seeCount(".block", 1);
        button("Compare back ends on it").click();
        see(".command", "dovetail compare rink.curling --max-throws 10");
    }
}
