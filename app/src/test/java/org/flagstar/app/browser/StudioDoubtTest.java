package org.flagstar.app.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@UsesBrowser
class StudioDoubtTest {
    @Test
    void aRefusalShowsTheBoxToTickAndSeveralCanBeTicked(Browser browser, @TempDir Path folder) throws IOException {
        StudioPage page = StudioPage.open(browser);
        browser.type("#count", "1");
        Path homes = Files.writeString(
                folder.resolve("homes.csv"), "lon,lat\n12.4,41.9\n12.5,41.8\n12.3,41.7\n12.6,41.95\n0,0\n");

        page.drop("“A point at 0,0” under “Accept doubtful input”", homes);
        browser.click("[name=accept][value=zero-row]");
        browser.click("[name=accept][value=unlimited]");
        page.place("1 point");

        assertThat(browser.text("#takeaway")).contains("--accept zero-row --accept unlimited");
        assertThat(browser.text("#notes")).contains("homes.csv");
        assertThat(browser.takeConsoleErrors()).allMatch(error -> error.contains("400"));
    }
}
