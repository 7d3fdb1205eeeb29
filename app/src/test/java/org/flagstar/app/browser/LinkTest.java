package org.flagstar.app.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.flagstar.app.browser.StarPage.point;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.Point;

@UsesBrowser
class LinkTest {
    @Test
    void aLinkRestoresBoardCoinsAndLayout(Browser browser) {
        StarPage star = new StarPage(browser);
        browser.open("star");
        browser.find("option[value='5/2']").click();
        star.play("1-3 2-4");
        browser.drag(point("1"), new Point(20, 60));
        List<String> layout = star.layout();

        browser.open(browser.address());

        assertThat(star.points("filled")).containsExactly("3", "4");
        assertThat(star.layout()).hasSize(5).isEqualTo(layout);
    }

    /** These links, and those of the next two tests, are version 1.0.0's. They must open in every later one. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            star#board=8/3&moves=1-4,2-5&v=1         | 8 | 4 5
            star#board=5%2F2&moves=1-3%2C2-4&v=1     | 5 | 3 4
            star#edges=a-b%0Ab-c%0Ac-a&moves=a-b&v=1 | 3 | b
            """)
    void aReleasedStarLinkOpens(String link, int points, String filled, Browser browser) {
        browser.open(link);
        assertThat(browser.attributes(".piece", "data-point")).hasSize(points);
        assertThat(String.join(" ", new StarPage(browser).points("filled"))).isEqualTo(filled);
    }

    @Test
    void punctuationAfterALinkIsNoPartOfIt(Browser browser) {
        for (String end : List.of(".", ").", "%5D", "%E2%80%9D,")) {
            browser.open("star#board=5/2&moves=1-3&v=1" + end);
            assertThat(new StarPage(browser).points("filled")).as(end).containsExactly("3");
        }
    }

    @Test
    void aReleasedLayoutOpens(Browser browser) {
        browser.open("star#edges=a-b,b-c&layout=100,200,500,800,900,300&v=1");
        Point a = browser.centre(point("a"));
        Point b = browser.centre(point("b"));
        Point c = browser.centre(point("c"));

        // The page may scale the layout, so only the proportions count.
        double width = c.x - a.x;
        assertThat(new double[] {(b.x - a.x) / width, (b.y - a.y) / width, (c.y - a.y) / width})
                .containsExactly(new double[] {0.5, 0.75, 0.125}, within(0.01));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            slide#distances=4,3,2,1&k=2&moves=1%2B3&v=1 | 8 | 1
            slide#distances=4,3,3,2&k=3&moves=1+2+3x2&v=1 | 6 | 2
            """)
    void aReleasedSlideLinkOpens(String link, String distance, String moves, Browser browser) {
        browser.open(link);
        assertThat(browser.text("#total")).isEqualTo(distance);
        assertThat(browser.text("#moves")).isEqualTo(moves);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            star#board=5/2&moves=1-3            | 8
            star#board=5/2&moves=1-2&v=1        | 8
            star#board=5/2&layout=1,2,x&v=1     | 8
            star#board=5/2&v=1.5                | 8
            star#board=999999/2&v=1             | 8
            star#%E0%A4%                        | 8
            slide#distances=3,-2&k=2&v=1        | 4
            slide#distances=3,2,1&k=0&v=1       | 4
            """)
    void aDamagedLinkGetsAMessageAndAFreshBoard(String link, int pieces, Browser browser) {
        browser.open(link);
        assertThat(browser.text("#status")).contains("link is damaged");
        assertThat(browser.attributes(".piece", "class")).hasSize(pieces);
        assertThat(browser.address()).doesNotContain("moves=");
    }
}
