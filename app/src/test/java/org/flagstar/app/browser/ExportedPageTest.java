package org.flagstar.app.browser;

import static org.assertj.core.api.Assertions.assertThat;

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

@UsesBrowser
class ExportedPageTest {
    private static final List<String> MARKUP = List.of("</script><b>", "<img src=x>", "\"'>&lt;<!--", "Zürich");

    private final Browser browser;
    private final StarPage star;

    @TempDir
    private Path folder;

    ExportedPageTest(Browser browser) {
        this.browser = browser;
        this.star = new StarPage(browser);
    }

    @ParameterizedTest
    @CsvSource({"'star --after 3-6,8-3', #coins, 2, 3, 1", "slide 4 --after 1+2, #total, 8, 6, 10"})
    void opensFromAFileAtItsPositionAndAsksForNothing(
            String puzzle, String tally, String atFirst, String afterAMove, String undone) {
        Path page = export(puzzle, "");
        assertThat(page.toFile().length()).isLessThan(300_000);

        browser.open(page.toUri().toString());
        assertThat(browser.text(tally)).isEqualTo(atFirst);
        browser.click("#solve");
        browser.click("#solution-next");
        assertThat(browser.text(tally)).isEqualTo(afterAMove);
        browser.click("#undo");
        browser.click("#undo");
        assertThat(browser.text(tally)).isEqualTo(undone);
        assertThat(browser.takeRequests()).containsExactly(page.toUri().toString());
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "sandbox='allow-scripts'"})
    void playsInAFrame(String restriction) throws IOException {
        export("star", "");
        String frame = "<!doctype html><iframe src='page.html' width='900' height='700' " + restriction + "></iframe>";
        browser.open(
                Files.writeString(folder.resolve("lesson.html"), frame).toUri().toString());
        browser.enterFrame();
        star.play("1-4");
        assertThat(star.points("filled")).containsExactly("4");
    }

    @Test
    void markupInLabelsStaysTextInTheFileAndInALink() {
        List<String> quoted = MARKUP.stream()
                .map(label -> '"' + label.replace("\"", "\"\"") + '"')
                .toList();
        browser.open(export("star -", String.join("-", quoted)).toUri().toString());
        assertLabelsAreText();

        String link = browser.address();
        browser.open("star" + link.substring(link.indexOf('#')));
        assertLabelsAreText();
    }

    private void assertLabelsAreText() {
        assertThat(browser.run("return [...document.querySelectorAll('.piece text')].map(text => text.textContent)"))
                .isEqualTo(MARKUP);
        browser.click(".piece .halo");
        assertThat(star.status()).contains(MARKUP.get(0), MARKUP.get(1));
        assertThat(browser.attributes("b, img", "src")).isEmpty();
    }

    private Path export(String puzzle, String input) {
        Path page = folder.resolve("page.html");
        assertThat(Outcome.of("coins " + puzzle + " -o " + page, input)).isEqualTo(new Outcome(0, "", ""));
        return page;
    }
}
