package org.flagstar.app.studio;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AcceptedDoubtTest {
    /** The studio poses the inputs to draw them before it applies the other options. */
    @Test
    void eachCureLetsDegreesWithoutASystemBePlaced(@TempDir Path folder) throws IOException {
        try (Client client = new Client(new Studio(folder))) {
            String demand = "demand="
                    + client.upload("towns.csv", "x,y\n8.41,49.02\n8.69,49.41\n9.18,48.78\n")
                            .get("id");
            assertThat(client.ask("place", "shape=files", "count=1", demand).text())
                    .contains("seems to have longitude and latitude");
            for (String cure : new String[] {"accept=degrees-as-planar", "crs=planar", "crs=4326"}) {
                assertThat(client.place("shape=files", "count=1", "effort=0.01", demand, cure)
                                .get("scene")
                                .get("points")
                                .items())
                        .hasSize(1);
            }
        }
    }
}
