package org.flagstar.gis.internal.format.geotiff;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StandInsTest {
    /** A thousand cells take so many even steps up to the top, and then some of them take the suspect value. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        a patch beside small counts | 20 | 20 | 65535 | 100 | true
        beside percentages | 100 | 100 | 255 | 2 | true
        beside a mask | 1 | 1 | 255 | 300 | true
        one cell, far off | 500 | 500 | 32767 | 1 | true
        the greatest float | 500 | 500 | 3.4028234663852886e38 | 5 | true
        the no-data value of NetCDF | 500 | 500 | 9.96921e36 | 5 | true
        a spike just past the data | 50000 | 500 | 65535 | 100 | true
        a spike below the cities | 900000 | 400 | 9999 | 100 | true
        a signed byte | 5 | 5 | 127 | 100 | true
        nines with a decimal | 100 | 500 | 9999.9 | 100 | true
        ten digits | 100 | 500 | 9999999999 | 100 | true
        one of forty districts | 4000 | 40 | 255 | 25 | false
        a city centre | 2000 | 500 | 9999 | 1 | false
        a value among others | 20000 | 500 | 9999 | 3 | false
        saturated lights | 253 | 253 | 255 | 200 | false
        grey classes | 192 | 3 | 255 | 200 | false
        a mask | 0 | 1 | 255 | 200 | false
        no usual value | 20 | 20 | 54321 | 100 | false
        all huge | 2e16 | 500 | 3e16 | 1 | false
        """)
    void aUsualValueMustAlsoStandApart(
            String name, double top, int steps, double suspect, int cells, boolean isDoubted) {
        Random random = new Random(1);
        StandIns standIns = new StandIns();
        float[] amounts = new float[1000];
        for (int cell = 0; cell < amounts.length; cell++) {
            amounts[cell] = (float) (cell < cells ? suspect : top * random.nextInt(steps + 1) / steps);
            standIns.see(amounts[cell]);
        }
        assertThat(standIns.find(amounts, new CellCoding(Double.NaN, 1, 0))
                        .map(StandIns.StandIn::cells)
                        .orElse(0))
                .as(name)
                .isEqualTo(isDoubted ? cells : 0);
    }
}
