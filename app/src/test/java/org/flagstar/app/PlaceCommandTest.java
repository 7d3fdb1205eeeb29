package org.flagstar.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Isolated;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Isolated("changes the default locale")
class PlaceCommandTest {
    @Test
    void printsPointsAndASummary() {
        assertThat(Outcome.of("1 1 1 --decimals 2"))
                .isEqualTo(new Outcome(
                        0,
                        "0.50,0.50\n",
                        "1 point: mean distance 0.382597858232, farthest distance 0.707106781187,"
                                + " gap to the lower bound 1.432%\n"));
    }

    @Test
    void theCommandNameAndThePlaceOfOptionsDoNotMatter() {
        Outcome plain = Outcome.of("5 1.4 1.0 --seed -7");
        assertThat(plain.out()).hasLineCount(5);
        assertThat(Outcome.of("place 5 --seed=-7 1.4 1")).isEqualTo(plain);
        assertThat(Outcome.of("--seed -7 --threads 3 -- +5 14e-1 1.")).isEqualTo(plain);
    }

    @Test
    void seedAndEffortReachTheSearch() {
        String brief = Outcome.of("70 1.4 1 --effort 0.001").out();
        assertThat(Outcome.of("70 1.4 1 --effort 0.2").out()).isNotEqualTo(brief);
        assertThat(Outcome.of("70 1.4 1 --effort 0.2 --seed 99").out())
                .isNotEqualTo(Outcome.of("70 1.4 1 --effort 0.2").out());
    }

    @Test
    void aSymmetryReachesTheSearchOnBothPaths() {
        assertThat(Outcome.of("2 1 4 --symmetry top-bottom --decimals 1").out()).isEqualTo("0.5,1.0\n0.5,3.0\n");
        String both = Outcome.of("11 1.4 1 --symmetry both").out();
        assertThat(both).contains("0.7000000,0.5000000\n");
        assertThat(Outcome.of("11 1.4 1 --symmetry both --format plain").out()).isEqualTo(both);
        assertThat(Outcome.of("11 1.4 1 --symmetry mirror").error())
                .contains("left-right, top-bottom, both or half-turn");
    }

    @Test
    void warnsWhenTooFewDecimalsMergePoints() {
        assertThat(Outcome.of("5 1e-9 1e-9 --decimals 2 --quiet").error())
                .contains("the same at 2 decimals; give them more places with --decimals");
        assertThat(Outcome.of("5 1.4 1 --decimals 1 --quiet").error()).isEmpty();
    }

    @Test
    void quietLeavesOnlyThePoints() {
        assertThat(Outcome.of("5 1.4 1 --quiet"))
                .isEqualTo(new Outcome(0, Outcome.of("5 1.4 1").out(), ""));
    }

    @ParameterizedTest
    @ValueSource(strings = {"1.4 1", "1e-9 1e-9", "1e12 1e12", "1 1000000", "1e-15 1e15"})
    void theSummaryScoresThePlainDecimalsThatWerePrinted(String size) {
        Outcome placed = Outcome.of("7 " + size);
        assertThat(placed.out()).matches("(\\d+(\\.\\d+)?,\\d+(\\.\\d+)?\n){7}");
        String mean = placed.error().replaceAll("(?s).*mean distance ([\\d.]+),.*", "$1");
        assertThat(Outcome.of("score - " + size, placed.out()).out())
                .contains("mean distance       " + mean + "\n", "outside             0\n");
    }

    @Test
    void anInterruptedRunPrintsEveryPointAndSaysSoEvenWhenQuiet() {
        Outcome outcome = Outcome.of("500 1.4 1 --effort 100 --quiet", "", new Outcome.FixedInterruption(true));
        assertThat(outcome.status()).isEqualTo(3);
        assertThat(outcome.out()).hasLineCount(500);
        assertThat(outcome.error()).contains("interrupted").hasLineCount(1);
    }

    @Test
    void theLocaleChangesNothing() {
        Outcome expected = Outcome.of("12 1.4 1");
        Locale original = Locale.getDefault();
        try {
            for (String language : new String[] {"de-DE", "tr-TR", "ar-EG"}) {
                Locale.setDefault(Locale.forLanguageTag(language));
                assertThat(Outcome.of("12 1.4 1")).isEqualTo(expected);
            }
        } finally {
            Locale.setDefault(original);
        }
    }
}
