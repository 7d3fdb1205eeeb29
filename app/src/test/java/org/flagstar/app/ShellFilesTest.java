package org.flagstar.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.flagstar.app.cli.Syntax;
import org.flagstar.app.job.Option;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShellFilesTest {
    @TempDir
    static Path share;

    @BeforeAll
    static void generate() throws Exception {
        Path templates = Checkout.REPOSITORY.resolve("distribution/src/build");
        Process generator = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        templates.resolve("ShellFiles.java").toString(),
                        templates.toString(),
                        share.toString(),
                        "1.2.3")
                .start();
        assertThat(Checkout.finish(generator).status()).isZero();
        Files.createFile(share.resolve("park edge.wkt"));
    }

    /** An underscore stands for a word not yet begun. */
    @ParameterizedTest
    @DisabledOnOs(OS.WINDOWS)
    @CsvSource(delimiter = '|', textBlock = """
            _                       | place,score,flag,stipple,coins,serve,
            coins _                 | star,slide,
            coins star p            | pentalpha,petersen,park edge.wkt,
            coins slide 4 --p       | --per-move,
            --reg                   | --region,
            5 --reg                 | --region,
            score pa                | park edge.wkt,
            5 --region pa           | park edge.wkt,
            place 5 1 1 --format g  | geojson,gpkg,gpx,
            5 1 1 --format = g      | geojson,gpkg,gpx,
            flag 5 --format =       | svg,png,
            flag 5 --layout _       | best,symmetric,rows,historical,ring,rings,
            5 --accept unlimited --accept s | swapped-axes,similar-names,stand-in-value,
            5 1 1 --seed _          | ''
            """)
    void bashCompletes(String typed, String offered) throws Exception {
        String script = """
                compopt() { :; } # The real one works only at a prompt.
                . bash-completion/completions/flagstar
                COMP_WORDS=(flagstar $1) && COMP_WORDS=("${COMP_WORDS[@]/_/}") && COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
                _flagstar_complete
                for word in "${COMPREPLY[@]}"; do printf '%s,' "$word"; done
                """;
        Process bash = new ProcessBuilder("bash", "-c", script, "bash", typed)
                .directory(share.toFile())
                .start();
        assertThat(Checkout.finish(bash)).isEqualTo(new Outcome(0, offered, ""));
    }

    @Test
    void theManPageAndZshKnowEveryOption() throws IOException {
        String manual = Files.readString(share.resolve("man/man1/flagstar.1")).replace("\\-", "-");
        String zsh = Files.readString(share.resolve("zsh/site-functions/_flagstar"));
        for (Syntax command : Flagstar.syntaxes()) {
            assertThat(manual)
                    .contains(
                            ".SS flagstar " + command.name(), command.examples().get(0));
            for (Option option : command.options()) {
                assertThat(manual).contains(String.join(", ", option.names()) + "\\fR");
                if (option.mayRepeat()) {
                    assertThat(option.choices()).allMatch(choice -> manual.contains("\\fB" + choice + "\\fR"));
                }
                assertThat(zsh)
                        .contains(
                                "'" + String.join("' '", option.names()) + "'", String.join("\" \"", option.choices()));
            }
        }
    }
}
