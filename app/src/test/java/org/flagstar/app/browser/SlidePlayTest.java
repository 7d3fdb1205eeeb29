package org.flagstar.app.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.Point;

@UsesBrowser
class SlidePlayTest {
    private Browser browser;

    @BeforeEach
    void open(Browser shared) {
        browser = shared;
        browser.open("slide");
    }

    @Test
    void threeCoinsCanBeWon() {
        choose("3");
        browser.click("#claim");
        assertThat(browser.text("#status")).contains("it can be won");
        assertThat(List.of(slide(1, 2), slide(1, 3), slide(1, 2))).containsExactly("4", "2", "0");
        assertThat(browser.text("#status")).contains("Every coin is home, in 3 moves");
    }

    @Test
    void fiveCoinsAreImpossibleAndTheClaimIsToldWhy() {
        choose("5");
        assertThat(slide(1, 2)).isEqualTo("13");
        browser.click("#claim");
        assertThat(browser.text("#status")).contains("Right, it is impossible", "is 15", "odd");
        browser.click("#hint");
        assertThat(browser.text("#status")).contains("is 15").doesNotContain("13");
        browser.click("#solve");
        assertThat(browser.text("#solution-text")).contains("is 15").doesNotContain("13");
    }

    @Test
    void undoTakesBackTheMoveThatLostTheWin() {
        choose("3");
        slide(2, 3);
        browser.click("#hint");
        assertThat(browser.text("#status")).contains("No move can win", "move 1");
        browser.click("#undo");
        browser.click("#hint");
        assertThat(browser.attributes(".hinted", "data-coin")).containsExactly("1", "2");
    }

    @Test
    void draggingSetsUpAStartThatALinkRestores() {
        browser.click("#set-up");
        assertThat(browser.attributes("#set-up", "aria-pressed")).containsExactly("true");
        int cell = browser.centre(coin(2)).x - browser.centre(coin(1)).x;
        browser.drag(coin(4), new Point(-2 * cell, 0));
        assertThat(browser.text("#total")).isEqualTo("12");
        browser.click("#set-up");
        slide(1, 4);
        assertThat(browser.attributes("#set-up", "aria-pressed")).containsExactly("false");

        browser.open(browser.address());

        assertThat(browser.attributes(".piece", "aria-label"))
                .containsExactly(
                        "Coin 1, 3 cells away", "Coin 2, 3 cells away", "Coin 3, 2 cells away", "Coin 4, 2 cells away");
        assertThat(browser.text("#moves")).isEqualTo("1");
    }

    @Test
    void setUpEditsTheStartAndStaysOn() {
        slide(1, 2);
        browser.click("#set-up");
        browser.press(Keys.ARROW_LEFT, Keys.ENTER);
        browser.click(coin(3));
        browser.press(Keys.ARROW_RIGHT);
        assertThat(browser.address()).endsWith("#distances=5,3,1,1&k=2&v=1");
        int cell = (browser.centre(coin(2)).x - browser.centre(coin(1)).x) / 2;
        browser.drag(coin(1), new Point(-3 * cell, 0));
        choose("5");
        assertThat(browser.address()).contains("distances=8,3,1,1,1&");
        assertThat(browser.attributes("#set-up", "aria-pressed")).containsExactly("true");
        browser.click("#diagonal");
        assertThat(browser.address()).contains("distances=5,4,3,2,1&");
    }

    @Test
    void aSolutionDrawsItsLanesAndTakesTheHintAway() {
        slide(1, 2);
        browser.click("#hint");
        assertThat(browser.find(".hinted .arrow").isDisplayed()).isTrue();
        browser.click("#solve");
        assertThat(browser.text("#status")).doesNotContain("farthest");
        assertThat(browser.text("#lanes")).isEqualTo("Move 1 2 3 4\nLane 1 1 1 1 2\nLane 2 2 3 3 4");
        browser.click("#solution-next");
        assertThat(browser.text("#lanes tr:last-child .front")).isEqualTo("3");
        browser.click("#solve");
        assertThat(browser.text("#lanes")).isEmpty();
    }

    @Test
    void aSolutionLeavesAloneWhatIsBeingTyped() {
        browser.click("#solve");
        browser.find("#n").sendKeys(Keys.END, Keys.BACK_SPACE, "1");
        // As the timer does, this plays a move without taking the focus.
        browser.run("document.getElementById('solution-next').click()");
        browser.press("2", Keys.TAB);
        assertThat(browser.text("#total")).isEqualTo("78");
    }

    @Test
    void duringPlayADragOrAnArrowOnlySaysHowToMove() {
        slide(1, 2);
        String address = browser.address();
        Point before = browser.centre(coin(1));
        browser.drag(coin(1), new Point(150, 0));
        assertThat(browser.text("#status")).contains("pick 2 coins", "Set up");
        browser.press(Keys.ARROW_RIGHT);
        assertThat(browser.centre(coin(1))).isEqualTo(before);
        assertThat(browser.address()).isEqualTo(address);
    }

    @Test
    void aTypedLinkMayHoldAPlusAndOnlyThePlayersOwnWinIsPraised() {
        browser.open("slide#distances=2,2&k=2&moves=1+2&v=1");
        browser.click("#solve");
        browser.click("#solution-next");
        assertThat(browser.text("#status")).contains("home, in 2 moves").doesNotContain("Well done");
        browser.click("#undo");
        slide(1, 2);
        assertThat(browser.text("#status")).contains("Well done");
        browser.click("#claim");
        assertThat(browser.text("#status")).contains("already home");
    }

    private void choose(String n) {
        browser.find("#n").sendKeys(Keys.END, Keys.BACK_SPACE, n, Keys.TAB);
    }

    /** Returns the total distance that then shows. */
    private String slide(int first, int second) {
        browser.click(coin(first), coin(second));
        return browser.text("#total");
    }

    private static String coin(int number) {
        return "[data-coin='" + number + "'] .halo";
    }
}
