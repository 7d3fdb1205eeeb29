package org.flagstar.gis;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.flagstar.gis.Layers.coordinatesOf;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.locationtech.jts.geom.Coordinate;

class PointsTableTest {
    private static final List<Coordinate> POINTS = List.of(new Coordinate(0.25, 1.5), new Coordinate(-3, 0.125));

    private final List<String> notes = new ArrayList<>();

    @ParameterizedTest
    @ValueSource(
            strings = {
                "0.25,1.5\n-3,0.125\n",
                "0.25,1.5\r\n-3,0.125",
                "0.25,1.5\r-3,0.125\r",
                "\n\n0.25,1.5\n \t\n,,\n-3,0.125\n\n\u001a",
                " 0.25 , 1.5 \n-3,\t0.125\u00a0",
                "0.25;1.5\n-3;0.125",
                "0.25|1.5\n-3|0.125",
                "0.25\t1.5\n\t-3\t\t0.125",
                "  0.25   1.5\n -3 0.125  ",
                "0.25,1.5\n-3 0.125",
                "0.25;1.5\n-3,0.125",
                "0,25;1,5\n-3;0,125",
                "0,25\t1,5\n-3\t0,125",
                "0,25 1,5\n-3 0,125",
                "\"0,25\",\"1,5\"\n-3,\"0,125\"",
                "\"0.25\", \"1.5\"\n\"-3\",\"0.125\"",
                "+.25,15e-1\n\u22123.,1.25E-01",
                "0.25,1.5,,\n-3,0.125,",
                "# stars\n0.25,1.5\n  // moved\n#9,9\n-3,0.125",
                "# the x and y of each star\n0.25 1.5\n-3 0.125",
                "sep=;\nx;y\n0,25;1,5\n-3;0,125",
                "sep=,\n0.25,1.5\n-3,0.125",
                "x,y\n0.25,1.5\n-3,0.125",
                "Y,X\n1.5,0.25\n0.125,-3",
                "y,x\n1.5 0.25\n0.125 -3",
                "# y x\n1.5 0.25\n0.125 -3",
                "lat,long\n1.5,0.25\n0.125,-3",
                "y (m)\tx (m)\n1.5\t0.25\n0.125\t-3",
                "id,x,y\n1,0.25,1.5\n2,-3,0.125",
                "#,x,y\n1,0.25,1.5\n2,-3,0.125",
                ",x,y\n0,0.25,1.5\n1,-3,0.125",
                "\tx\ty\n0\t0.25\t1.5\n1\t-3\t0.125",
                "lon,lat,x,y\n9,9,0.25,1.5\n9,9,-3,0.125",
                "x,y,note\n0.25,1.5\n-3,0.125,last",
                "name x y note\nPort 0.25 1.5 \"two\n\n# lines\"\n\"\" -3 0.125 b",
                "name,x,y\n\u00a0\"a, b\"\u00a0,0.25,1.5\n5\" pipe,-3,0.125",
                "\"x\" (m),\"y\" (m)\n0.25,1.5\n-3,0.125",
                "name x y\n\"Old Town\" 0.25 1.5\nPort -3 0.125",
                "name,x,y\n\"a, \"\"b\"\"\n7,7,7\",0.25,1.5\n12 High St 3,-3,0.125",
            })
    void readsTheSamePointsHoweverTheyAreWritten(String text) throws IOException {
        assertThat(read(text)).isEqualTo(POINTS);
        assertThat(notes).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void readsUnicodeWithAMark(String charset) throws IOException {
        String text = "name,x,y\r\nZ\u00fcrich,0.25,1.5\r\nb,-3,0.125\r\n";
        assertThat(read(("\ufeff" + text).getBytes(Charset.forName(charset)))).isEqualTo(POINTS);
    }

    @ParameterizedTest
    @ValueSource(strings = {",", "\t", " \t\u00a0"})
    void keepsTheTextOfRowsInAnyOrder(String separator) throws IOException {
        List<String> names = List.of("a\u00a0b\tc", "long, \"x\"\n".repeat(5000) + ".", "z");
        StringBuilder text = new StringBuilder(String.join(separator, "name", "x", "y"));
        names.forEach(name -> text.append(String.join(separator, "\n\"" + name.replace("\"", "\"\"") + '"', "1", "2")));
        List<Feature> rows = LayerReader.readPoints(
                        new ByteArrayInputStream(text.toString().getBytes(UTF_8)),
                        "in",
                        note -> notes.add(note.message()))
                .features();
        for (int row : new int[] {2, 0, 1, 0}) {
            assertThat(rows.get(row).values()).containsExactly(names.get(row));
        }
    }

    @Test
    void readsWindowsText() throws IOException {
        String text = "name;x;y\nZ\u00fcrich;0,25\u00a0;1,5\nb;-3;0,125";
        assertThat(read(text.getBytes(Charset.forName("windows-1252")))).isEqualTo(POINTS);
    }

    static Stream<Arguments> assumptions() {
        String rows = "0.25,1.5\n-3,0.125";
        return Stream.of(
                arguments("Best found for 2 stars\n" + rows, "in, line 1: skipped as a title"),
                arguments("Stars (x, y)\nx,y\n" + rows, "in, line 1: skipped as a title"),
                arguments("Survey,,\nSize,1.4,1.0\n\nx,y\n" + rows, "in, lines 1 to 2: skipped as a title"),
                arguments("V1,V2\n" + rows, "in, line 1: taken as a header, with 'V1' as x and 'V2' as y"),
                arguments(
                        "posY,posX\n1.5,0.25\n0.125,-3",
                        "in, line 1: taken as a header, with 'posX' as x and 'posY' as y"));
    }

    @ParameterizedTest
    @MethodSource("assumptions")
    void saysWhatItAssumed(String text, String note) throws IOException {
        assertThat(read(text)).isEqualTo(POINTS);
        assertThat(notes).containsExactly(note);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "0.1,abc",
                "abc,0.1",
                "0.1,not known",
                "O.1,O.2",
                "0.1m,0.2m",
                "NaN,NaN",
                "NA,NA",
                "-inf,inf",
                "?,?",
                "#N/A,#N/A",
                "#VALUE!,2",
                "0.5",
                "0.5,",
                ",0.5",
                "1d,2d",
                "0x1p3,1",
                "1e999,1",
                "1e,2",
                "(1,2)",
                "1,2,3",
                "1.2.3,4",
                "\"1,2",
                "\"1\"2,3"
            })
    void refusesABadLineWhereverItStands(String bad) {
        assertRefused(bad + "\n1.5,2\n3,4\n", 1, "");
        assertRefused("x,y\n" + bad + "\n3,4\n", 2, "");
        assertRefused("1.5,2\r\n\r\n" + bad + "\r\n3,4\r\n", 3, "");
    }

    static Stream<Arguments> faults() {
        return Stream.of(
                arguments("1,2\nx,y\n3,4", 2, "x must be a finite number such as 0.25, not 'x'"),
                arguments("name,x,y\na,1,2\nname,x,y\nb,3,4", 3, "not 'x'"),
                arguments("1,0.2,0.3\n2,0.4,0.5", 1, "3 columns, and no header"),
                arguments("a,b,c\n1,2,3", 1, "3 columns, and no header"),
                arguments("0,5,0,7", 1, "4 columns"),
                arguments("x,y\n0,5,0,7", 2, "expected 2 fields, not 4"),
                arguments("id x y z\n1 2 3 4\n2 3 4", 3, "expected 4 fields, not 3"),
                arguments("x,y,X\n1,2,3", 1, "both 'x' and 'X' could be x"),
                arguments("y,across\n1,2", 1, "name both"),
                arguments("0,5;0,7\n1.234;5", 2, "one decimal mark"),
                arguments("0,5;0,7\n0,25\n1,5;2", 2, "one number or two"),
                arguments("name,x,y\n#1,2,3\nb,4,5", 2, "a comment or a row"),
                arguments("name,x,y\n\"two\nlines\",1,2\nb,3,", 4, "y is missing"),
                arguments("x,y,name\n1,2,\"open\n3,4,b\n5,6,\"c\"", 2, "double quote"));
    }

    @ParameterizedTest
    @MethodSource("faults")
    void refusesWhatItWouldHaveToGuessAt(String text, int line, String problem) {
        assertRefused(text, line, problem);
    }

    @Test
    void takesACommaBeforeThreeDigitsAsDecimalWhenTheTableShowsIt() throws IOException {
        assertThat(read("1,234;5,678")).containsExactly(new Coordinate(1.234, 5.678));
        assertThat(read("1,234\t5,678\n1\t0,5")).startsWith(new Coordinate(1.234, 5.678));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "\ufeff\n\n", "x,y\n", "# nothing\n", "just some words"})
    void refusesAFileWithoutPoints(String text) {
        assertThatThrownBy(() -> read(text)).hasMessage("in: has no points; expected lines of x,y");
    }

    @Test
    void refusesBinaryData() {
        assertThatThrownBy(() -> read(new byte[] {'B', 'M', 42, 0, 8, 0, 0, 0})).hasMessageContaining("is not text");
    }

    @Test
    void readsFilesAndNamesThoseThatItCannot(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("a.csv"), "0.25,1.5\n-3,0.125\n".repeat(500));
        Path missing = folder.resolve("b.csv");
        assertThat(coordinatesOf(LayerReader.readPoints(file, note -> notes.add(note.message()))))
                .hasSize(1000)
                .hasSameElementsAs(POINTS);
        assertThatThrownBy(() -> coordinatesOf(LayerReader.readPoints(missing, note -> notes.add(note.message()))))
                .hasMessage(missing + ": no such file");
        assertThatThrownBy(() -> coordinatesOf(LayerReader.readPoints(folder, note -> notes.add(note.message()))))
                .hasMessageContaining("is a folder");
    }

    @Property(seed = "1", tries = 5000)
    void anyTextGivesFinitePointsOrAOneLineRefusal(
            @ForAll
                    @StringLength(max = 24)
                    @Chars({'1', '0', '.', ',', ';', ' ', '\t', '\n', '"', 'x', 'y', 'e', '-', '#'})
                    String text) {
        try {
            assertThat(read(text)).isNotEmpty().allMatch(Coordinate::isValid);
        } catch (InputException refusal) {
            assertThat(refusal.getMessage()).startsWith("in").doesNotContain("\n");
        }
    }

    private void assertRefused(String text, int line, String problem) {
        assertThatThrownBy(() -> read(text), "%s", text)
                .isInstanceOf(InputException.class)
                .hasMessageStartingWith("in, line " + line + ": ")
                .hasMessageContaining(problem);
    }

    private List<Coordinate> read(String text) throws InputException {
        return read(text.getBytes(UTF_8));
    }

    private List<Coordinate> read(byte[] bytes) throws InputException {
        return coordinatesOf(
                LayerReader.readPoints(new ByteArrayInputStream(bytes), "in", note -> notes.add(note.message())));
    }
}
