package org.flagstar.app.browser;

import java.util.List;
import java.util.stream.Stream;

/** Coins on a Star, as it is open in the browser. */
record StarPage(Browser browser) {
    static final String WIN = "3-6 8-3 5-8 2-5 7-2 4-7 1-4";

    static String point(String label) {
        return "[data-point='" + label + "'] .halo";
    }

    /** Clicks the points of moves such as {@code 1-4 2-5}, in order. */
    void play(String moves) {
        browser.click(Stream.of(moves.split("[- ]", -1)).map(StarPage::point).toArray(String[]::new));
    }

    /** Opens a link in the same tab, as pasting it into the address bar does. */
    void follow(String fields) {
        browser.run("""
                return new Promise((followed) => {
                  window.addEventListener('hashchange', () => followed(), { once: true });
                  location.hash = '%s&v=1';
                })""".formatted(fields));
    }

    /** The labels of the points that are {@code filled}, {@code picked} or a {@code target}. */
    List<String> points(String state) {
        return browser.attributes(".piece." + state, "data-point");
    }

    List<String> layout() {
        return browser.attributes(".piece", "transform");
    }

    String status() {
        return browser.text("#status");
    }
}
