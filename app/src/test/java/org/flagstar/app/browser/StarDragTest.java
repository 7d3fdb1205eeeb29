package org.flagstar.app.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.flagstar.app.browser.StarPage.point;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Point;

@UsesBrowser
class StarDragTest {
    private final Browser browser;
    private final StarPage star;

    StarDragTest(Browser browser) {
        this.browser = browser;
        this.star = new StarPage(browser);
    }

    @Test
    void aPointTakesItsCoinAndLinesAlong() {
        browser.open("star");
        star.play("4-1");
        assertThat(browser.text("#crossings")).isEqualTo("16");
        List<String> lineEnds = browser.attributes("#board .line", "d");
        Point before = browser.centre(point("1"));

        browser.drag(point("1"), new Point(10, 250));

        assertNear(browser.centre("[data-point='1'] .coin"), before.moveBy(10, 250));
        assertThat(browser.attributes("#board .line", "d")).isNotEqualTo(lineEnds);
        assertThat(Integer.parseInt(browser.text("#crossings"))).isLessThan(16);
    }

    @Test
    void linesCurveRoundADraggedPointAndACoinFollowsItsLine() {
        browser.preferMotion("no-preference");
        browser.open("star#board=12/2&v=1");
        browser.drag(point("7"), new Point(-20, -440));
        assertThat(browser.run("""
                const spots = [...document.querySelectorAll('.piece')].map((piece) => piece.transform.baseVal[0].matrix);
                const along = (line) => [...Array(41).keys()].map((i) => line.getPointAtLength(line.getTotalLength() * i / 40));
                return [...document.querySelectorAll('.line')].map(along).filter((places) => spots.filter(
                    ({ e, f }) => places.some(({ x, y }) => Math.hypot(x - e, y - f) < 70)).length !== 2).length""")).isEqualTo(0L);
        assertThat((Number) browser.run("""
                for (const label of [10, 12]) {
                  document.querySelector(`[data-point='${label}']`).dispatchEvent(new KeyboardEvent('keydown', { key: ' ' }));
                }
                document.querySelector('.filled .money').getAnimations()[0].currentTime = 190;
                const [coin, passed] = ['.filled .coin', "[data-point='11'] .spot"]
                    .map((part) => document.querySelector(part).getBoundingClientRect());
                return Math.hypot(coin.x - passed.x, coin.y - passed.y) / coin.width""")).matches(diameters -> diameters.doubleValue() > 0.85);
    }

    @Test
    void aDragIsNoClickEvenIfItEndsWhereItBegan() {
        browser.open("star");
        star.play("1");
        browser.drag(point("4"), new Point(40, 0), new Point(-40, 0));
        assertThat(star.points("filled")).isEmpty();
        star.play("4");
        assertThat(star.points("filled")).containsExactly("4");
    }

    @Test
    void aPointDroppedOnAnotherMovesAsideAndTheCrossingsAreTold() {
        browser.open("star");
        Point from = browser.centre(point("1"));
        Point to = browser.centre(point("4"));
        browser.drag(point("1"), new Point(to.x - from.x, to.y - from.y));
        Point after = browser.centre(point("1"));
        int width = browser.find("[data-point='4'] .spot").getRect().width;
        assertThat(Math.hypot(after.x - to.x, after.y - to.y)).isBetween(0.9 * width, 1.5 * width);
        assertThat(star.status()).contains(browser.text("#crossings") + " crossings");
    }

    @ParameterizedTest
    @ValueSource(strings = {"30/7", "45/7", "100/7"})
    void onACrowdedStarEachPointTakesTheTapsAllRoundItsRim(String board) {
        browser.usePhone();
        browser.open("star#board=" + board + "&v=1");
        assertThat(browser.run("""
                return [...document.querySelectorAll('.spot')].filter((spot) => {
                  const { x, y, width } = spot.getBoundingClientRect();
                  const at = (wave) => width * (0.5 + 0.4 * wave);
                  return [...Array(13).keys()].some((i) => spot.parentNode !==
                      document.elementFromPoint(x + at(Math.cos(i / 2)), y + at(Math.sin(i / 2))).parentNode);
                }).length""")).isEqualTo(0L);
    }

    @Test
    void aPointCannotLeaveTheBoard() {
        browser.open("star");
        Point before = browser.centre(point("1"));
        browser.drag(point("1"), new Point(5 - before.x, 5 - before.y));
        Point corner = browser.find("#board").getLocation();
        Point after = browser.find(point("1")).getLocation();
        assertThat(after.x).isBetween(corner.x, corner.x + 20);
        assertThat(after.y).isBetween(corner.y, corner.y + 20);
    }

    @Test
    void clearKeepsTheLayoutAndResetRestoresTheStar() {
        browser.open("star");
        List<String> original = star.layout();
        browser.drag(point("1"), new Point(10, 120));
        List<String> dragged = star.layout();

        star.play("1-4");
        browser.click("#restart");
        assertThat(star.points("filled")).isEmpty();
        assertThat(star.layout()).isEqualTo(dragged).isNotEqualTo(original);

        star.play("1-4");
        browser.click("#reset");
        assertThat(star.points("filled")).isEmpty();
        assertThat(star.layout()).isEqualTo(original);
    }

    @Test
    void unfoldAnimatesToTheRingThatReducedMotionShowsAtOnce() {
        browser.open("star");
        browser.click("#unfold");
        assertThat(browser.text("#crossings")).isEqualTo("0");
        List<String> ring = star.layout();

        browser.preferMotion("no-preference");
        browser.open("star");
        browser.click("#unfold");
        browser.waitUntil("location.hash.includes('layout=')");
        assertThat(star.layout()).isEqualTo(ring);
    }

    @Test
    void aFingerDragsAndPlaysOnANarrowPhone() {
        browser.usePhone();
        browser.open("star");
        assertThat((Long) browser.run("return document.documentElement.scrollWidth"))
                .isLessThanOrEqualTo(360L);
        Point before = browser.centre(point("5"));

        // Upwards, the way that would scroll the page.
        browser.drag(point("5"), new Point(0, -40), new Point(-10, -60));

        assertNear(browser.centre(point("5")), before.moveBy(-10, -100));
        assertThat(browser.run("return scrollY")).isEqualTo(0L);
        assertThat(star.points("picked")).isEmpty();
        star.play("5-8");
        browser.waitUntil("document.querySelector('.filled')");
        assertThat(star.points("filled")).containsExactly("8");
    }

    private static void assertNear(Point actual, Point expected) {
        assertThat(actual.x).isCloseTo(expected.x, within(3));
        assertThat(actual.y).isCloseTo(expected.y, within(3));
    }
}
