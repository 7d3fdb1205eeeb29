package org.flagstar.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StippleCommandTest {
    @TempDir
    Path folder;

    /** It is 60 by 40 pixels, and black only in its top left quarter. */
    @BeforeEach
    void writeTheImage() throws IOException {
        BufferedImage image = new BufferedImage(60, 40, BufferedImage.TYPE_BYTE_GRAY);
        image.getRaster()
                .setPixels(
                        0,
                        0,
                        60,
                        40,
                        IntStream.range(0, 2400)
                                .map(at -> at % 60 < 30 && at < 1200 ? 0 : 255)
                                .toArray());
        ImageIO.write(image, "png", folder.resolve("in.png").toFile());
        ImageIO.write(
                image.getSubimage(30, 0, 30, 40),
                "jpeg",
                folder.resolve("blank.jpg").toFile());
        Files.writeString(folder.resolve("words.png"), "no image");
    }

    private Outcome run(String words) {
        return Outcome.of("stipple " + words.replace("@", folder + File.separator));
    }

    @Test
    void plainPointsAreInPixelsFromTheTopLeft() throws IOException {
        Outcome outcome = run("50 @in.png");
        assertThat(outcome.out().lines().map(line -> line.split(",", -1)))
                .hasSize(50)
                .allMatch(xy -> Double.parseDouble(xy[0]) < 30 && Double.parseDouble(xy[1]) < 20);
        assertThat(outcome.error()).isEqualTo("50 dots on 60 by 40 pixels: dot size 3.91\n");
        assertThat(run("50 @in.png -o @dots.csv --quiet")).isEqualTo(new Outcome(0, "", ""));
        assertThat(Files.readString(folder.resolve("dots.csv"))).isEqualTo(outcome.out());
    }

    @Test
    void anSvgHasACircleForEachDotInThePensOrder() {
        String words = "2100 @in.png --order walk --effort 0.1 --dot-size 3";
        String svg = run(words + " --format svg").out();
        assertThat(svg).contains("viewBox=\"0 0 60 40\"");
        List<MatchResult> circles = Pattern.compile("<circle cx=\"(.*)\" cy=\".*\" r=\"1.5\"")
                .matcher(svg)
                .results()
                .toList();
        List<String> lines = run(words).out().lines().toList();
        assertThat(circles).hasSize(2100);
        assertThat(IntStream.range(0, 2100))
                .allMatch(dot -> Math.abs(Double.parseDouble(circles.get(dot).group(1))
                                - Double.parseDouble(lines.get(dot).split(",", -1)[0]))
                        < 0.006);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aPngLooksLikeTheImage(boolean isInverted) throws IOException {
        assertThat(run("300 @in.png -o @out.png" + (isInverted ? " --invert" : ""))
                        .status())
                .isZero();
        BufferedImage png = ImageIO.read(folder.resolve("out.png").toFile());
        assertThat(png.getWidth() * 40).isEqualTo(png.getHeight() * 60);
        double black = meanGrey(png.getSubimage(0, 0, png.getWidth() / 2, png.getHeight() / 2));
        double white = meanGrey(png.getSubimage(png.getWidth() / 2, 0, png.getWidth() / 2, png.getHeight()));
        assertThat(black).isLessThan(isInverted ? 3 : 30);
        assertThat(white).isGreaterThan(isInverted ? 225 : 252);
    }

    private static double meanGrey(BufferedImage part) {
        return Arrays.stream(part.getRaster().getSamples(0, 0, part.getWidth(), part.getHeight(), 0, (int[]) null))
                .average()
                .orElseThrow();
    }

    @Test
    void programsGetJsonAndProgress() {
        Outcome outcome = run("3 @in.png --json --progress json");
        assertThat(outcome.out())
                .startsWith("{\"count\":3,\"width\":60,\"height\":40,\"dotSize\":15.9")
                .contains("\"points\":[[");
        assertThat(outcome.error().lines()).last().asString().startsWith("{\"fraction\":1.0");
    }

    @Test
    void anInterruptedRunGivesAllItsDots() {
        Outcome outcome = Outcome.of(
                "stipple 500 " + folder.resolve("in.png") + " --order walk --effort 10000",
                "",
                new Outcome.FixedInterruption(true));
        assertThat(outcome.status()).isEqualTo(3);
        assertThat(outcome.out().lines()).hasSize(500);
        assertThat(outcome.error()).contains("interrupted");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        5 | IMAGE is missing
        0 @in.png | N must be a whole number from 1 to 2000000
        5 @none.png | none.png: no such file
        5 @words.png | words.png: is not a PNG or JPEG image
        5 @blank.jpg | blank.jpg: the image is all white
        5 - | standard input: is empty
        5 @in.png -o @in.png | another file than the input
        5 @in.png -o @dots.pdf | a .svg, .png, .txt or .csv file
        5 @in.png --format gpx | plain, svg or png
        5 @in.png --order wlak | rows or walk
        5 @in.png --gamma 0 | --gamma must be a number above 0
        """)
    void badInputGetsOneLine(String words, String cause) {
        Outcome outcome = run(words);
        assertThat(outcome.status()).isEqualTo(2);
        assertThat(outcome.error()).contains(cause).hasLineCount(1);
    }
}
