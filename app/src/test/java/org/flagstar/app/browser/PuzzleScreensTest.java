package org.flagstar.app.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.flagstar.app.browser.StarPage.point;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.flagstar.app.Outcome;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Point;

/** Both puzzles on phones, under a finger, and in the documented frame. */
@UsesBrowser
class PuzzleScreensTest {
    private final Browser browser;
    private final StarPage star;

    PuzzleScreensTest(Browser browser) {
        this.browser = browser;
        this.star = new StarPage(browser);
    }

    @ParameterizedTest
    @ValueSource(strings = {"star 12/3 --after 1-4,10-1,7-10,2-5,11-2,8-11,3-6,12-3", "slide 20"})
    void theFrameHoldsAllOfPlayAtEveryWidth(String puzzle, @TempDir Path folder) throws IOException {
        Outcome.of("coins " + puzzle + " -o " + folder.resolve("page.html"));
        String lesson = "<!doctype html><body style='margin:0'><iframe src='page.html' width='100%' height='760'"
                + " style='border:0'></iframe>";
        browser.open(
                Files.writeString(folder.resolve("lesson.html"), lesson).toUri().toString());
        browser.enterFrame();
        for (String button : List.of("#hint", "#solve", "#solution-next")) {
            browser.click(button);
            for (int width : new int[] {320, 704, 760, 1200}) {
                browser.useWindow(width, 900);
                browser.waitUntil("Math.abs(innerWidth - " + width + ") < 20");
                assertPlayIsInView(button + " at " + width);
            }
        }
    }

    @Test
    void aPhoneHoldsTheProofAndANewBoard() {
        browser.usePhone(375, 553);
        browser.open("star#board=8/3&moves=1-4,6-1,3-6,8-3,5-8,2-5&v=1");
        assertPlayIsInView("play");
        assertThat(browser.text(".help")).contains("Pick an empty point").doesNotContain("Tab");
        star.play("7-2");
        assertThat(star.status()).contains("Why not 8?");
        assertPlayIsInView("proof");
        browser.click("#solve");
        browser.waitUntil("!document.getElementById('solution').hidden");
        assertPlayIsInView("solution");
        browser.click("#solve");
        browser.waitUntil("document.getElementById('solution').hidden && !document.querySelector(':active')");
        assertThat(browser.find("#solve").getCssValue("background-color"))
                .isEqualTo(browser.find("#unfold").getCssValue("background-color"));

        browser.find("option[value='any']").click();
        browser.find("#use-board").click();
        assertThat(star.layout()).hasSize(12);
        assertThat(browser.text("#zoom")).isEmpty();
        assertPlayIsInView("new board");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            star#board=6/2&moves=1-3,5-1,2-4,6-2&v=1                   | #solve #unfold
            star#board=12/3&moves=1-4,10-1,7-10,2-5,11-2,8-11,3-6&v=1  | #solve #solution-next #solution-next #solve
            star#board=8/3&moves=1-4,2-5,3-6,2-7,3-8&v=1               | #hint
            slide#distances=4,3,2,1&k=2&moves=2+3,2+3&v=1              | #hint #claim
            """)
    void aPhoneShowsLongMessagesWhole(String link, String buttons) {
        browser.usePhone(375, 553);
        browser.open(link);
        for (String button : buttons.split(" ", -1)) {
            assertPlayIsInView("before " + button);
            browser.click(button);
        }
        assertPlayIsInView("at the end");
    }

    @Test
    void aTapMayDriftOrMissAndACrowdedBoardZooms() {
        browser.usePhone(375, 553);
        browser.open("star#board=8/3&v=1");
        browser.drag(point("1"), new Point(7, 0));
        browser.drag(point("4"), new Point(9, 9));
        assertThat(star.points("filled")).containsExactly("4");
        assertThat(browser.address()).doesNotContain("layout");

        star.follow("board=100/3");
        browser.drag(browser.centre(point("1")).moveBy(0, 22));
        browser.waitUntil("document.querySelector('.picked')");
        assertThat(star.points("picked")).containsExactly("1");
        assertZoomGivesLargeTargets(".spot");
        star.play("4");
        assertThat(star.points("filled")).containsExactly("4");
    }

    @Test
    void twentyCoinsZoomAndTakeADriftingTap() {
        browser.usePhone(375, 553);
        browser.open("slide#distances=20,19,18,17,16,15,14,13,12,11,10,9,8,7,6,5,4,3,2,1&k=2&v=1");
        assertZoomGivesLargeTargets(".coin");
        browser.drag("[data-coin='1'] .halo", new Point(7, 0));
        browser.drag("[data-coin='2'] .halo", new Point(0, 7));
        assertThat(browser.text("#moves")).isEqualTo("1");
    }

    private void assertZoomGivesLargeTargets(String shape) {
        assertThat(browser.find(shape).getRect().width).isLessThan(24);
        browser.click("#zoom");
        browser.waitUntil("document.querySelector('.zoomed')");
        assertThat(browser.find(shape).getRect().width).isGreaterThanOrEqualTo(24);
        assertPlayIsInView("zoomed");
    }

    /** Also fails for a text that has to be scrolled, and for a board that is squeezed too small to follow. */
    private void assertPlayIsInView(String when) {
        assertThat((List<?>) browser.run("""
                return [...document.querySelectorAll('#view, #messages, .play button')].filter((part) => {
                  const { top, bottom, right, height } = part.getBoundingClientRect();
                  const cut = part.id === 'view' ? height < 240 : part.scrollHeight > part.clientHeight + 1;
                  return cut || top < 0 || bottom > innerHeight || right > innerWidth;
                }).map((part) => part.id)""")).as(when).isEmpty();
    }
}
