package org.flagstar.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import org.flagstar.coins.star.Board;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.impl.PackedCoordinateSequence;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

class WorksheetTest {
    private static final double PIXELS_PER_MM = 96 / 25.4;

    @TempDir
    private Path folder;

    @ParameterizedTest
    @CsvSource({
        "star 10/3, 10, true",
        "star pentalpha, 10, true",
        "star petersen, 10, true",
        "star cube --after 1-2, 8, true",
        "star 2/1, 2, true",
        "slide 7, 7, true",
        "'slide --distances 4,3,3,2,1,1,2,3,7', 9, true",
        "star 100/3, 100, false",
        "slide 20, 20, false"
    })
    void eachCircleHoldsARealCoinAndALargeSheetSaysSo(String puzzle, int count, boolean fitsPaper) throws Exception {
        Outcome outcome = Outcome.of("coins " + puzzle + " -o " + folder.resolve("sheet.svg"));
        Element svg = read();
        if (fitsPaper) {
            assertThat(outcome).isEqualTo(new Outcome(0, "", ""));
            assertThat(millimetres(svg, "width")).isLessThan(190);
            assertThat(millimetres(svg, "height")).isLessThan(256);
        } else {
            outcome.assertOneLineOnly(0, "too large for upright A4");
        }
        List<Element> circles = all(svg, "circle");
        assertThat(circles).hasSize(count);
        for (Element circle : circles) {
            double radius = millimetres(circle, "r");
            assertThat(2 * radius).isGreaterThan(20.9);
            assertThat(millimetres(circle, "cx")).isBetween(radius, millimetres(svg, "width") - radius);
            assertThat(millimetres(circle, "cy")).isBetween(radius, millimetres(svg, "height") - radius);
            assertThat(circles.stream().filter(other -> distance(circle, other) < 2 * radius))
                    .containsExactly(circle);
        }
        assertThat(String.join(" ", texts(svg, "rules")))
                .contains(puzzle.startsWith("star") ? "stays where it lands" : "No coin may move left");
        assertThat(texts(svg, "question")).hasSize(count == 9 ? 2 : 4).startsWith("Name");
        assertThat(texts(svg, "number")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "star, Coins on a Star, 'The eight-pointed star, 8/3'",
        "star KNIGHT, Coins on a Star, The knight's moves on 3 by 3 squares",
        "star 20/2 --solution, Coins on a Star: answer, 'The star 20/2, with 20 points and 20 lines'",
        "slide 4, Sliding Coins, '4 coins, 2 in each move'"
    })
    void aSheetNamesItsPuzzleInWords(String puzzle, String title, String subtitle) throws Exception {
        Element svg = sheet(puzzle, "");
        assertThat(texts(svg, "title")).containsExactly(title);
        assertThat(texts(svg, "subtitle")).containsExactly(subtitle);
    }

    @Test
    void everyStarUpToTwentyPointsFitsThePaperAndNoLineTouchesAThirdCircle() throws Exception {
        List<String> boards = new ArrayList<>(List.of("knight", "petersen", "cube"));
        for (int n = 2; n <= 20; n++) {
            for (int k = 1; 2 * k <= n; k++) {
                boards.add(n + "/" + k);
            }
        }
        for (String board : boards) {
            Element svg = sheet("star " + board, "");
            List<Element> lines = all(svg, "path").stream()
                    .filter(path -> path.getAttribute("class").equals("line"))
                    .toList();
            assertThat(lines).hasSize(Board.builtIn(board).orElseThrow().lineCount());
            List<Element> circles = all(svg, "circle");
            for (Element line : lines) {
                Geometry drawn = polyline(line.getAttribute("d"));
                assertThat(circles.stream().filter(circle -> isNear(drawn, circle)))
                        .as(board)
                        .hasSize(2);
            }
        }
    }

    private static Geometry polyline(String path) {
        double[] xy = Pattern.compile("-?[\\d.]+")
                .matcher(path)
                .results()
                .mapToDouble(number -> Double.parseDouble(number.group()) / PIXELS_PER_MM)
                .toArray();
        // Each corner is written as the step from the one before.
        for (int i = 2; i < xy.length; i++) {
            xy[i] += xy[i - 2];
        }
        return new GeometryFactory().createLineString(new PackedCoordinateSequence.Double(xy, 2, 0));
    }

    private static boolean isNear(Geometry line, Element circle) {
        Coordinate centre = new Coordinate(millimetres(circle, "cx"), millimetres(circle, "cy"));
        return line.distance(line.getFactory().createPoint(centre)) < millimetres(circle, "r") + 5;
    }

    @Test
    void lanesAreDrawnWhereTheyAreSpokenOf() throws Exception {
        String puzzle = "slide --distances 4,3,3,2 --per-move 3";
        Element svg = sheet(puzzle + " --solution", "");
        assertThat(texts(svg, "heading")).containsExactly("Move", "Lane 1", "Lane 2", "Lane 3");
        assertThat(String.join("", texts(svg, "entry"))).isEqualTo("1234" + "1111" + "2223" + "3344");
        assertThat(Outcome.of("coins " + puzzle).out()).contains("Lane 2: 2 2 2 3\n  Lane 3: 3 3 4 4\n");
        assertThat(texts(sheet("slide 4 --solution", ""), "heading")).isEmpty();
    }

    @Test
    void theStarsAnswerIsARingWithNumberedMovesAndTheProof() throws Exception {
        Element svg = sheet("star 10/3 --solution", "");
        List<Element> points = all(svg, "circle");
        for (int point = 0; point < 10; point++) {
            assertThat(distance(points.get(point), points.get((point + 3) % 10)))
                    .isLessThan(distance(points.get(point), points.get((point + 1) % 10)) / 2);
        }
        assertThat(texts(svg, "number")).containsExactly("1", "2", "3", "4", "5", "6", "7", "8", "9");
        assertThat(String.join(" ", texts(svg, "text"))).contains("Why not 10?", "at most 9 coins");
    }

    @Test
    void theSlidesAnswerNumbersEachCellOrGivesTheReason() throws Exception {
        assertThat(texts(sheet("slide 7 --solution", ""), "number"))
                .containsExactlyElementsOf(IntStream.range(2, 30)
                        .mapToObj(cell -> Integer.toString(cell / 2))
                        .toList());
        assertThat(String.join(" ", texts(sheet("slide 5 --after 1+2 --solution", ""), "text")))
                .contains("cannot be won", "15", "odd");
    }

    @Test
    void labelsStayTextAndPngRefusesThoseItCannotDraw() throws Exception {
        String board = "\"<b>&\"-Zürich-a\u0001";
        assertThat(texts(sheet("star -", board), "label")).containsExactly("<b>&", "Zürich", "a ");
        Outcome.of("coins star - -o " + folder.resolve("sheet.png"), board).assertOneLineOnly(2, "an .svg file");
        assertThat(folder.resolve("sheet.png")).doesNotExist();
    }

    @Test
    void aPngIsTheSameSheetThreeTimesAsFine() throws Exception {
        Path png = folder.resolve("sheet.png");
        assertThat(Outcome.of("coins slide 3 -o " + png)).isEqualTo(new Outcome(0, "", ""));
        BufferedImage image = ImageIO.read(png.toFile());
        Element circle = all(sheet("slide 3", ""), "circle").get(0);
        double rim = millimetres(circle, "cx") + millimetres(circle, "r");
        int y = (int) (3 * PIXELS_PER_MM * millimetres(circle, "cy"));
        assertThat(image.getRGB((int) (3 * PIXELS_PER_MM * rim), y) & 0xFF).isLessThan(0x80);
        assertThat(image.getRGB((int) (3 * PIXELS_PER_MM * (rim - 2)), y) & 0xFF)
                .isEqualTo(0xFF);
    }

    private Element sheet(String puzzle, String input) throws Exception {
        assertThat(Outcome.of("coins " + puzzle + " -o " + folder.resolve("sheet.svg"), input))
                .isEqualTo(new Outcome(0, "", ""));
        return read();
    }

    private Element read() throws Exception {
        return DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(folder.resolve("sheet.svg").toFile())
                .getDocumentElement();
    }

    private static List<Element> all(Element svg, String tag) {
        NodeList nodes = svg.getElementsByTagName(tag);
        return IntStream.range(0, nodes.getLength())
                .mapToObj(i -> (Element) nodes.item(i))
                .toList();
    }

    private static List<String> texts(Element svg, String role) {
        return all(svg, "text").stream()
                .filter(text -> text.getAttribute("class").equals(role))
                .map(Element::getTextContent)
                .toList();
    }

    private static double millimetres(Element element, String attribute) {
        return Double.parseDouble(element.getAttribute(attribute)) / PIXELS_PER_MM;
    }

    private static double distance(Element circle, Element other) {
        return Math.hypot(
                millimetres(circle, "cx") - millimetres(other, "cx"),
                millimetres(circle, "cy") - millimetres(other, "cy"));
    }
}
