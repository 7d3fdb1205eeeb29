package org.flagstar.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Stipples at a true size, and as one line. */
class PlotterTest {
    @TempDir
    Path folder;

    /** It is all black, and 20 by 40 pixels. */
    @BeforeEach
    void writeTheImage() throws IOException {
        ImageIO.write(
                new BufferedImage(20, 40, BufferedImage.TYPE_BYTE_GRAY),
                "png",
                folder.resolve("in.png").toFile());
    }

    private Outcome run(String options) {
        return Outcome.of(("stipple 60 @in.png --effort 0.1 " + options).replace("@", folder + File.separator));
    }

    private static List<MatchResult> found(String pattern, String text) {
        return Pattern.compile(pattern).matcher(text).results().toList();
    }

    private static double number(MatchResult match, int group) {
        return Double.parseDouble(match.group(group));
    }

    @ParameterizedTest
    @CsvSource({"254mm, 0.508mm, 1", "254mm, 0.508, 1", "10in, 0.508mm, 25.4", "25.4cm, 0.02in, 10"})
    void eachDotIsAStrokeOfThePenWhereTheListHasIt(String size, String dot, double millimetresInUnit) {
        String options = "--size " + size + " --dot-size " + dot;
        String svg = run(options + " --format svg").out();
        double millimetre = 1000 / 254.0;

        assertThat(svg)
                .contains("width=\"127mm\" height=\"254mm\" viewBox=\"0 0 500 1000\"", "stroke-width=\"2\"")
                .doesNotContain("<rect", "<polygon", "fill=\"#");
        List<MatchResult> strokes = found("M([\\d.]+) ([\\d.]+)l([\\d.]+) 0", svg);
        List<MatchResult> listed = found("(.+),(.+)", run(options).out());
        assertThat(strokes).hasSize(60).allMatch(stroke -> number(stroke, 3) > 0 && number(stroke, 3) < 0.1);
        for (int at = 0; at < 60; at++) {
            for (int axis = 1; axis <= 2; axis++) {
                assertThat(number(strokes.get(at), axis) / millimetre)
                        .isCloseTo(number(listed.get(at), axis) * millimetresInUnit, within(0.02));
            }
        }
    }

    @Test
    void aSizeGivesTheFiguresItsUnitAndTheDotsAShortPath() {
        assertThat(run("--size 8in --json").out())
                .startsWith("{\"count\":60,\"width\":4,\"height\":8,\"unit\":\"in\",");
        // The dots have the area of the page: 60 π d² / 4 = 100 × 200.
        assertThat(run("--size 200mm").error()).startsWith("60 dots on 100 by 200 mm: dot size 20.6 mm, path length ");
        assertThat(run("--size 200mm"))
                .isEqualTo(run("--size 200mm --order walk"))
                .isNotEqualTo(run("--size 200mm --order rows"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", " --size 200mm"})
    void aLineIsOneStrokeThroughTheSameDots(String size) {
        String svg = run("--line --format svg" + size).out();

        assertThat(found("<path class=\"line\" fill=\"none\".* d=\"M[^Ml]*l([^M]*)\"", svg))
                .singleElement()
                .satisfies(path -> assertThat(found("[\\d.]+", path.group(1))).hasSize(2 * 59));
        assertThat(svg).doesNotContain("<circle", "class=\"dots\"");
        assertThat(run("--line" + size).out().lines())
                .containsExactlyInAnyOrderElementsOf(
                        run(size.strip()).out().lines().toList());
    }

    @Test
    void aPngShowsThePaperThatThePlotLeavesOut() throws IOException {
        run("--size 200mm --dot-size 1mm -o @out.png");
        assertThat(ImageIO.read(folder.resolve("out.png").toFile()).getRGB(0, 0))
                .isEqualTo(0xFFFFFFFF);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --size 200                   | --size must be a length from 1mm
            --size 5min                  | --size must be a length from 1mm
            --dot-size 0.5mm             | --dot-size 0.5mm needs --size
            --size 20mm --dot-size 3cm   | at most --size
            --size 20mm --dot-size 1min  | at most --size
            --line --order rows          | --line cannot go with --order rows
            """)
    void aBadSizeGetsOneLine(String options, String cause) {
        Outcome outcome = run(options);
        assertThat(outcome.status()).isEqualTo(2);
        assertThat(outcome.error()).contains(cause).hasLineCount(1);
    }
}
