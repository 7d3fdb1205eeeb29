package org.flagstar.app.browser;

import static org.assertj.core.api.Assertions.assertThatCode;

import java.nio.file.Path;
import java.util.List;
import org.openqa.selenium.Point;

/** The studio in a browser, as its tests work it. */
record StudioPage(Browser browser) {
    static final Path HAWAII =
            Path.of("../examples/hawaii.geojson").toAbsolutePath().normalize();

    /** As in a new tab, which remembers nothing. */
    static StudioPage open(Browser browser) {
        browser.open("");
        browser.run("sessionStorage.clear()");
        browser.open("studio");
        StudioPage page = new StudioPage(browser);
        // Any arrangement will do, so the first search need not run to its end.
        browser.waitUntil("document.querySelector('#mean').textContent.startsWith('0')");
        browser.run("document.querySelector('#stop').click()");
        page.awaitStatus("50 points");
        return page;
    }

    void awaitStatus(String words) {
        assertThatCode(() ->
                        browser.waitUntil("document.querySelector('#status').textContent.includes('" + words + "')"))
                .as(() -> "the status is: " + browser.text("#status"))
                .doesNotThrowAnyException();
    }

    /** Does something that ends in a message with these words, which the last one may have had too. */
    void expect(String words, Runnable action) {
        browser.run("document.querySelector('#status').textContent = ''");
        action.run();
        awaitStatus(words);
    }

    void place(String words) {
        expect(words, () -> browser.click("#place"));
    }

    void drop(String words, Path... files) {
        expect(words, () -> browser.drop(files));
    }

    int marks(String layer) {
        return browser.attributes("#board ." + layer, "d").get(0).split("M", -1).length - 1;
    }

    /** In the window. A disc's path starts at its left edge, which is within reach. */
    Point firstPoint() {
        List<?> xy = (List<?>) browser.run("""
                const path = document.querySelector('#board .points');
                const { x, y } = path.getPointAtLength(0).matrixTransform(path.getScreenCTM());
                return [Math.round(x), Math.round(y)];
                """);
        return new Point(((Number) xy.get(0)).intValue(), ((Number) xy.get(1)).intValue());
    }
}
