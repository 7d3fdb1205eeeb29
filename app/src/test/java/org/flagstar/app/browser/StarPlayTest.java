package org.flagstar.app.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.flagstar.app.browser.StarPage.point;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.Point;

@UsesBrowser
class StarPlayTest {
    private Browser browser;
    private StarPage star;

    @BeforeEach
    void openFromTheHomePage(Browser shared) {
        browser = shared;
        star = new StarPage(browser);
        browser.open("");
        browser.find("a[href='star']").click();
    }

    @Test
    void fiveCoinsCanBeADeadEndAndOnlyThenIsTheMaximumTold() {
        star.play("1-4 2-5 3-6 2-7");
        assertThat(browser.text("main")).doesNotContain("maximum is", "Stuck");
        assertThat(browser.text("#maximum")).isEmpty();
        star.play("3-8");
        assertThat(star.points("filled")).containsExactly("4", "5", "6", "7", "8");
        assertThat(star.status()).contains("Stuck at 5 coins", "maximum is 7");
    }

    @Test
    void sevenCoinsWin() {
        star.play(StarPage.WIN);
        assertThat(browser.text("#coins")).isEqualTo("7");
        assertThat(star.status()).contains("7 coins is the maximum", "Well done");
    }

    @Test
    void aPickLightsItsTargetsAndMovesToAnotherFreePoint() {
        star.play("1");
        assertThat(star.points("target")).containsExactly("4", "6");
        star.play("2");
        assertThat(star.status()).containsPattern("joins|joined");
        assertThat(star.points("filled")).isEmpty();
        assertThat(star.points("picked")).containsExactly("2");
        star.play("2");
        assertThat(star.points("picked")).isEmpty();
        assertThat(star.points("target")).isEmpty();
    }

    @Test
    void hintsMakeTheBestOfAMistake() {
        star.play("1-4 2-5");
        for (int move = 0; move < 4; move++) {
            browser.click("#hint");
            String from = star.points("hinted").get(0);
            String to = star.points("target").get(0);
            assertThat(star.status()).contains("from " + from + " to " + to);
            star.play(from);
            assertThat(star.points("target")).containsExactly(to);
            star.play(to);
        }
        assertThat(star.status()).contains("Stuck at 6 coins");
    }

    @Test
    void theSolutionStepsToAWinWithItsProof() {
        browser.click("#solve");
        assertThat(browser.text("#crossings")).isEqualTo("0");
        assertThat(browser.text("#solution-text")).containsPattern("the ring (\\d–){8}\\d\\.");
        for (int move = 1; move <= 7; move++) {
            browser.click("#solution-next");
            assertThat(browser.text("#coins")).isEqualTo(Integer.toString(move));
        }
        assertThat(browser.text("#solution-text")).contains("empty");
        assertThat(star.status()).doesNotContain("Well done");
    }

    @Test
    void aStuckPupilIsShownTheRingAndTheHintMakesWay() {
        star.follow("board=8/3&moves=1-4,2-5,3-6,2-7,3-8");
        browser.click("#solve");
        assertThat(browser.text("#crossings")).isEqualTo("0");
        assertThat(browser.text("#solution-text")).contains("the ring", "from which the last coin started");
        browser.click("#hint");
        assertThat(star.status()).contains("from 6 to 1");
        Point arrow = browser.centre("#board .arrow");
        assertThat(arrow.x).isBetween(browser.centre(point("6")).x, browser.centre(point("1")).x);
        assertThat(arrow.y - browser.centre(point("1")).y).isBetween(1, browser.centre(point("6")).y - arrow.y);
        browser.click("#solve");
        assertThat(star.status()).doesNotContain("best move");
        assertThat(browser.find("#board .arrow").isDisplayed()).isFalse();
    }

    @Test
    void pentalphasRulesAndCrossingsAreThoseOfItsDrawing() {
        star.follow("board=pentalpha");
        assertThat(browser.text("main")).contains("straight line").doesNotContain("Crossings");
        browser.click("#solve", "#solve");
        assertThat(browser.text("main")).doesNotContain("straight line");
        assertThat(browser.text("#crossings")).isEqualTo("0");
    }

    @Test
    void resetHidesTheMaximumAndLeavesNothingToUndoOnAnUntouchedBoard() {
        browser.click("#reveal", "#restart", "#reset");
        assertThat(browser.text("#maximum")).isEmpty();
        assertThat(browser.attributes("#undo", "aria-disabled")).containsExactly("true");
    }

    @Test
    void aWholeGameNeedsOnlyTheKeyboard() {
        for (String label : StarPage.WIN.split("[- ]", -1)) {
            tabTo(label);
            browser.press(Keys.ENTER);
        }
        assertThat(browser.text("[role=status]")).contains("7 coins is the maximum");
        assertThat(browser.focused().getAccessibleName()).startsWith("Point 4, has a coin");

        browser.pressWith(Keys.CONTROL, "z");
        assertThat(star.points("filled")).hasSize(6).doesNotContain("4");
        browser.pressWith(Keys.CONTROL, "y");
        assertThat(star.points("filled")).hasSize(7);

        Point before = browser.centre(point("4"));
        browser.press(Keys.ARROW_UP);
        assertThat(browser.centre(point("4")).y).isLessThan(before.y);
    }

    private void tabTo(String label) {
        String at = browser.focused().getDomAttribute("data-point");
        for (int presses = 0; presses < 10 && !label.equals(at); presses++) {
            if (at != null && at.compareTo(label) > 0) {
                browser.pressWith(Keys.SHIFT, Keys.TAB);
            } else {
                browser.press(Keys.TAB);
            }
            at = browser.focused().getDomAttribute("data-point");
        }
        assertThat(at).isEqualTo(label);
    }
}
