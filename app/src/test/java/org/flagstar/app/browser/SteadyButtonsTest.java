package org.flagstar.app.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.Point;

/** Repeated clicks on one spot reach one button, whatever the messages say meanwhile. */
@UsesBrowser
class SteadyButtonsTest {
    /** The buttons of play come first, and are followed by all others and the board's card. */
    private static final String PLACES = """
            return [...document.querySelectorAll('.buttons button:not([hidden])'),
                    ...document.querySelectorAll('#share, #chooser, #stage')]
                .map((part) => part.getBoundingClientRect())
                .map(({ x, y, width, height }) => [x, y, width, height].map(Math.round))""";

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1280 | 800 | star#board=8/3&moves=1-4,2-5,3-6,2-7,3-8&v=1  | #coins | 3 | 4
            375  | 553 | star#board=8/3&moves=1-4,2-5,3-6,2-7,3-8&v=1  | #coins | 3 | 4
            1280 | 800 | slide#distances=4,3,2,1&k=2&moves=1+3,1+2&v=1 | #moves | 0 | 3
            375  | 553 | slide#distances=4,3,2,1&k=2&moves=1+3,1+2&v=1 | #moves | 0 | 3
            """)
    void sixEvenButtonsNeverMove(
            int width, int height, String link, String tally, String undone, String solved, Browser browser) {
        browser.useWindow(width, height);
        browser.open(link);
        List<?> places = (List<?>) browser.run(PLACES);
        assertThat(places).hasSize(9);
        assertThat(places.subList(0, 6).stream()
                        .map(box -> ((List<?>) box).subList(2, 4))
                        .distinct())
                .hasSize(1);

        browser.click("#hint");
        assertThat(browser.run(PLACES)).isEqualTo(places);
        browser.tapTwice(browser.centre("#undo"));
        assertThat(browser.text(tally)).isEqualTo(undone);

        browser.click("#solve");
        Point next = browser.centre("#solution-next");
        browser.tapTwice(next);
        browser.drag(next);
        assertThat(browser.text(tally)).isEqualTo(solved);
        assertThat(browser.run(PLACES)).isEqualTo(places);
    }
}
