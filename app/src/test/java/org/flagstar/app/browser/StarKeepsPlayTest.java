package org.flagstar.app.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.flagstar.app.browser.StarPage.point;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.Point;

/** Nothing that a player did, typed or earned is lost. */
@UsesBrowser
class StarKeepsPlayTest {
    private static final String PROOF = "the start of the last coin stays empty";

    private final Browser browser;
    private final StarPage star;

    StarKeepsPlayTest(Browser browser) {
        this.browser = browser;
        this.star = new StarPage(browser);
    }

    @Test
    void aWinEarnsTheProofWhichStaysWithTheCoins() {
        browser.open("star#board=8/3&moves=1-4,6-1,3-6,8-3,5-8,2-5&v=1");
        assertThat(star.status()).doesNotContain(PROOF);
        star.play("7-2");
        browser.drag(point("1"), new Point(30, 60));
        assertThat(star.status()).contains("Why not 8?", PROOF, "Moved point 1");
        browser.click("#unfold", "#hint", point("1"));
        assertThat(star.status()).contains(PROOF);
        browser.click("#solve");
        assertThat(browser.text("#solution-text")).contains("ring", PROOF);
        assertThat(star.points("filled")).hasSize(7);

        star.follow("board=6/2&moves=1-3,5-1,2-4,6-2");
        assertThat(star.status()).contains("Why not 5?", "2 groups");
    }

    @Test
    void undoGoesThroughALinksMovesAndBackThroughTheLinks() {
        browser.open("star#board=8/3&moves=1-4,2-5&v=1");
        star.play("3-6");
        star.follow("board=5/2&moves=1-3,2-4");
        browser.click("#undo");
        assertThat(star.points("filled")).containsExactly("3");
        browser.click("#undo", "#undo");
        assertThat(star.layout()).hasSize(5);
        assertThat(browser.attributes("#undo", "aria-disabled")).containsExactly("true");
        browser.click("#redo", "#redo");
        assertThat(star.points("filled")).containsExactly("3", "4");

        browser.run("history.back()");
        browser.waitUntil("document.querySelectorAll('.piece').length === 8");
        assertThat(star.points("filled")).containsExactly("4", "5", "6");
        browser.click("#undo", "#undo");
        assertThat(star.points("filled")).containsExactly("4");
    }

    @Test
    void keysBrowseTheBoardsWithoutWipingThePlay() {
        browser.open("star#board=8/3&moves=1-4&v=1");
        browser.find("#board-choice").sendKeys(Keys.ARROW_DOWN, Keys.ARROW_DOWN, Keys.ARROW_UP, Keys.ARROW_UP);
        browser.press(Keys.ENTER);
        assertThat(star.points("filled")).containsExactly("4");
        browser.press(Keys.ARROW_DOWN, Keys.ENTER);
        assertThat(star.layout()).hasSize(5);
    }

    @Test
    void aTypedListIsDrawnInOrderAndFollowsTheBoard() {
        String typed = "# the star\n1-4 1-6 2-5 2-7\n3-6 3-8 4-7 5-8";
        browser.open("star");
        List<String> standard = star.layout();
        browser.find("option[value='own']").click();
        use(typed);
        assertThat(star.layout()).containsExactlyInAnyOrderElementsOf(standard);
        assertThat(browser.attributes("[data-point='4']", "transform")).containsExactly(standard.get(3));
        String link = browser.address();

        use("Anne-Marie - Bob");
        assertThat(star.status()).contains("Anne-Marie", "double quotes");
        browser.click("#undo");
        assertThat(list()).isEqualTo(typed);

        // A released link without a layout has its points in order of appearance.
        star.follow("edges=1-4,1-6,2-5,2-7,3-6,3-8,4-7,5-8");
        assertThat(browser.attributes("[data-point='4']", "transform")).containsExactly(standard.get(1));
        assertThat(list()).startsWith("1-4,1-6");

        browser.open(link);
        assertThat(list()).isEqualTo(typed);
        assertThat(browser.attributes("[data-point='4']", "transform")).containsExactly(standard.get(3));
    }

    @Test
    void undoLeavesAloneTheEdgesThatAreBeingTyped() {
        browser.open("star");
        browser.find("option[value='own']").click();
        use("a-b");
        use("New York-Boston");
        use("New York-Boston\nBoston-");
        assertThat(browser.text("#refusal")).startsWith("Line 2");
        browser.click("#undo", "#undo");
        assertThat(star.layout()).hasSize(8);
        assertThat(list()).isEqualTo("New York-Boston\nBoston-");
        assertThat(browser.find("#edges").isDisplayed()).isTrue();
    }

    @Test
    void captionsTellThePointsApart() {
        browser.open("star");
        star.follow("edges=" + chain("Room", 16));
        assertThat(captions())
                .hasSize(16)
                .doesNotHaveDuplicates()
                .contains("Room1", "Room5")
                .allMatch(caption -> caption.matches("R\\D+\\d+"));
        star.follow("edges=" + chain("ScienceLaboratory", 40));
        assertThat(captions()).hasSize(40).doesNotHaveDuplicates().allMatch(caption -> caption.contains("…"));
    }

    private static String chain(String stem, int count) {
        return count == 1 ? stem + 1 : chain(stem, count - 1) + "-" + stem + count;
    }

    private List<String> captions() {
        Object texts = browser.run("return [...document.querySelectorAll('.caption')].map(c => c.textContent).join()");
        return List.of(((String) texts).split(",", -1));
    }

    private void use(String edges) {
        browser.type("#edges", edges);
        browser.click("#use-board");
    }

    private String list() {
        return browser.find("#edges").getDomProperty("value");
    }
}
