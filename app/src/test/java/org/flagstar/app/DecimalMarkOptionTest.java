package org.flagstar.app;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class DecimalMarkOptionTest {
    private static final String TOWNS = "lon,lat,w\n5.5,50,3.125\n6,51,500\n";

    @Test
    void theRefusalNamesTheOptionThatSettlesIt() {
        String job = "1 --demand - --weight w --json";
        Outcome.of(job, TOWNS).assertOneLineOnly(2, "with --decimal-mark point or comma");
        assertThat(Outcome.of(job + " --decimal-mark comma", TOWNS).out()).contains("\"totalWeight\":3625");
        assertThat(Outcome.of(job + " --decimal-mark point", TOWNS).out()).contains("\"totalWeight\":503.125");
    }

    @Test
    void countsHaveThousandsToo() {
        String fields = "n;wkt\n2.000;POLYGON ((0 0, 1 0, 1 1))\n";
        String job = "--region - --each --count-from n --effort 0.01";
        Outcome.of(job, fields).assertOneLineOnly(2, "line 2, column 1 (n): the point in '2.000'");
        assertThat(Outcome.of(job + " --decimal-mark point --format plain", fields)
                        .out())
                .hasLineCount(2);
    }
}
