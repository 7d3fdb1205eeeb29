package org.flagstar.app.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.flagstar.app.Outcome;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@UsesBrowser
class LinkSharingTest {
    private static final String TOLD = "document.getElementById('status').textContent.includes('link')";

    @Test
    void aLinkCopiedDuringUnfoldHoldsTheRingAndSaysWhereItWorks(Browser browser) {
        browser.usePhone(375, 553);
        browser.open("star#board=8/3&moves=1-4,2-5,3-6,2-7,3-8&v=1");
        browser.run("document.getElementById('unfold').click()");
        String unfolded = browser.address();

        browser.preferMotion("no-preference");
        browser.open("star#board=8/3&moves=1-4,2-5,3-6,2-7,3-8&v=1");
        // In one script, so that the points are still on their way. The clipboard is the user's, and is left alone.
        browser.run("""
                navigator.clipboard.writeText = async (text) => (window.copied = text);
                for (const id of ['unfold', 'share']) document.getElementById(id).click()""");
        browser.waitUntil(TOLD);
        assertThat(browser.run("return copied")).isEqualTo(unfolded).asString().contains("layout=");
        assertThat(browser.text("#status")).contains("Stuck", "copied", "this machine only");
        var message = browser.find("#status").getRect();
        assertThat(message.y + message.height).isLessThan(553);
    }

    @Test
    void aSandboxedFrameOffersTheLinkSelected(Browser browser, @TempDir Path folder) throws IOException {
        Outcome.of("coins slide 4 --after 1+3 -o " + folder.resolve("page.html"));
        String frame =
                "<!doctype html><iframe src='page.html' width='900' height='700' sandbox='allow-scripts'></iframe>";
        browser.open(
                Files.writeString(folder.resolve("lesson.html"), frame).toUri().toString());
        browser.enterFrame();
        browser.click("#share");
        browser.waitUntil(TOLD);
        assertThat(browser.text("#status")).contains("Copy this link", "this machine only");
        assertThat(browser.run("const field = document.activeElement;"
                        + "return field.value.slice(field.selectionStart, field.selectionEnd)"))
                .asString()
                .startsWith("file:")
                .endsWith("moves=1%2B3&v=1");
        assertThat(browser.takeConsoleErrors()).allMatch(refusal -> refusal.contains("Clipboard"));
    }
}
