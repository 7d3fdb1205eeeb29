package org.flagstar.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import org.flagstar.app.cli.Arguments;
import org.flagstar.app.cli.ExitStatus;
import org.flagstar.app.cli.Streams;
import org.flagstar.app.cli.Syntax;
import org.flagstar.app.job.UsageException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FlagstarTest {
    @ParameterizedTest
    @ValueSource(strings = {"0", "-5", "2.5", "5d", "0x10", "2000001", "99999999999999999999", "@args", "1\n2"})
    void refusesABadCount(String count) {
        Outcome.of(count + " 1.4 1").assertOneLineOnly(2, "N must be a whole number from 1 to 2000000, not '");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "0",
                "-0",
                "-1.4",
                "-.5",
                "NaN",
                "Infinity",
                "-Infinity",
                "-inf",
                "1e999",
                "1e-999",
                "1e16",
                "1d",
                "1f",
                "0x1p0",
                "1,4",
                "-1,4",
                "wide"
            })
    void refusesABadSize(String size) {
        String rule = " must be a positive number from 1e-15 to 1e15, not '" + size + "'";
        Outcome.of("5 " + size + " 1").assertOneLineOnly(2, "W" + rule);
        Outcome.of("score - 1 " + size, "0,0").assertOneLineOnly(2, "H" + rule);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            ""                           | N is missing; expected flagstar [place] (N | FROM..TO
            5 1.4                        | H is missing
            5 1.4 1 9                    | unexpected argument '9'
            five 1 1                     | expected a command (place, score, flag, stipple, coins star, coins slide, serve) or N
            place five 1 1               | N must be a whole number
            5 1 1 --grid 9               | unknown option '--grid' (see flagstar place --help)
            5 1 1 --effort               | --effort needs a value
            5 1 1 --effort --quiet       | --effort needs a value
            5 1 1 --effort 0             | --effort must be a number above 0 and at most 10000, not '0'
            5 1 1 --effort -1            | --effort must be
            5 1 1 --effort NaN           | --effort must be
            5 1 1 --effort 10001         | --effort must be
            5 1 1 --seed 1.5             | --seed must be a whole number
            5 1 1 --seed 1 --seed 2      | option '--seed' (S) should be specified only once
            5 1 1 --quiet --quiet        | option '--quiet' should be specified only once
            5 1 1 --threads 0            | --threads must be a whole number from 1 to 1024
            5 1 1 --decimals -1          | --decimals must be a whole number from 0 to 40
            5 1 1 --quiet=no             | option '--quiet' should be specified without 'no'
            5 1 1 --quiet=false          | option '--quiet' should be specified without 'false'
            5 1 1 -ofile.csv             | unknown option '-ofile.csv'
            5 1 1 -hV                    | unknown option '-hV'
            5 1 1 --colour --help        | unknown option '--colour'
            5 --demand a --weight -x     | --weight needs a value
            5 --demand a --weight --     | --weight needs a value
            5 1 1 -- --quiet             | unexpected argument '--quiet'
            @pom.xml 1 1 --quiet         | not '@pom.xml'
            serve --port 65536           | --port must be a whole number from 0 to 65535
            serve 8080                   | unexpected argument '8080'; expected flagstar serve [--port P]
            score                        | POINTS is missing; expected flagstar score POINTS (W H
            score no-such-file.csv 1 1   | no-such-file.csv: no such file
            score - 1 1 --grid 0         | --grid must be a number above 0
            score - 1e-9 1 --grid 100    | --grid 100:
            score - 1e12 1e12 --grid 100 | --grid 100:
            """)
    void refusesABadCommandLine(String commandLine, String message) {
        Outcome.of(commandLine, "0,0").assertOneLineOnly(2, message);
    }

    @ParameterizedTest
    @ValueSource(strings = {"--seed=-7 4 2 1", "4 --seed -7 2 1", "place --seed -7 -- 4 2 1", "4 2 --seed=-7 -- 1"})
    void takesOptionsAnywhere(String commandLine) {
        Outcome plain = Outcome.of("4 2 1 --seed -7");
        assertThat(plain.status()).isZero();
        assertThat(Outcome.of(commandLine)).isEqualTo(plain);
    }

    @ParameterizedTest
    @ValueSource(strings = {"--", "--quiet", "-house", "@pom.xml", "${sys:user.home}", "\"7\"", "a=b", "_NULL_", ""})
    void takesAValueAfterAnEqualsSignAsItIs(String value) {
        Outcome.of("5 1 1 --seed=" + value).assertOneLineOnly(2, ", not '" + value + "'");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            scroe a 1 1                 | score
            Place 5 1 1                 | place
            coin star                   | coins
            star                        | coins star
            coins-slide 4               | coins slide
            help                        | --help
            version                     | --version
            coins stra                  | star
            coins slid 4                | slide
            coins star peterson         | petersen
            5 1 1 --efort 2             | --effort
            5 1 1 -seed 2               | --seed
            5 1 1 --sym=both            | --symmetry
            5 1 1 --dem 2               | --demand, --demand-id, --demand-layer or --demand-where
            coins slide 4 --per_move 3  | --per-move
            5 1 1 --symmetry leftright  | left-right
            5 1 1 --format cvs          | csv
            5 1 1 --format geojsn       | geojson
            flag 5 --layout row         | rows
            flag 5 --format pgn         | png
            flag 5 --symmetry half      | half-turn
            """)
    void suggestsWhatWasMeant(String commandLine, String meant) {
        Outcome.of(commandLine, "0,0").assertOneLineOnly(2, "; did you mean " + meant + "?\n");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "draw 5",
                "coins",
                "coins chess",
                "5 1 1 --colour",
                "5 1 1 -x",
                "5 1 1 --format=",
                "5 1 1 --format tiff"
            })
    void suggestsNothingThatIsFarOff(String commandLine) {
        Outcome outcome = Outcome.of(commandLine);
        assertThat(outcome.status()).isEqualTo(2);
        assertThat(outcome.error()).doesNotContain("did you mean");
    }

    @Test
    void everyCommandHasExamplesThatParseAndOneInTheOverview() throws UsageException {
        for (Syntax command : Flagstar.syntaxes()) {
            assertThat(Outcome.of("--help").out()).contains(command.examples().get(0) + "\n");
            assertThat(Outcome.of(command.name() + " --help").out()).contains(command.examples());
            for (String example : command.examples()) {
                String last = example.substring(example.lastIndexOf("flagstar "));
                assertThat(Arguments.of(command, List.of(last.split(" ")), InputStream.nullInputStream())
                                .has(Syntax.HELP))
                        .isFalse();
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "--help, coins slide",
        "place -h, --effort=X",
        "score --help, --grid=K",
        "serve -h, --port=P",
        "--help score, --grid=K",
        "coins -h, --per-move=K"
    })
    void helps(String commandLine, String excerpt) {
        Outcome outcome = Outcome.of(commandLine);
        assertThat(outcome.out()).startsWith("Usage: flagstar ").contains(excerpt, "xamples:\n  flagstar ");
        assertThat(outcome).isEqualTo(new Outcome(0, outcome.out(), ""));
    }

    @Test
    void helpFitsATerminalAndBreaksNoWord() {
        for (Syntax command : Flagstar.syntaxes()) {
            String help = Outcome.of(command.name() + " --help").out();
            assertThat(help.lines()).allMatch(line -> line.length() <= 80);
            String unwrapped = help.replaceAll("\\s+", " ");
            assertThat(unwrapped).contains(command.description());
            command.options().forEach(option -> assertThat(unwrapped).contains(option.description()));
        }
    }

    @Test
    void tellsItsVersion() {
        assertThat(Outcome.of("--version").out()).matches("flagstar \\d+\\.\\d+\\.\\d+\\S*\n");
        assertThat(Outcome.of("coins --version")).isEqualTo(Outcome.of("--version"));
    }

    @Test
    void reportsAFailureToWrite() {
        OutputStream fullDisk = new OutputStream() {
            @Override
            public void write(int b) throws IOException {
                throw new IOException("No space left on device");
            }
        };
        ByteArrayOutputStream error = new ByteArrayOutputStream();
        Streams streams = new Streams(InputStream.nullInputStream(), fullDisk, error, false);

        ExitStatus status = new Flagstar(streams, new Outcome.FixedInterruption(false)).run(List.of("1", "1", "1"));

        assertThat(status).isEqualTo(ExitStatus.FAILURE);
        assertThat(error.toString(UTF_8))
                .isEqualTo("flagstar: cannot write to standard output: No space left on device\n");
    }
}
