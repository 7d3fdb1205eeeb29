package org.flagstar.gis;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class TableEchoTest {
    @Test
    void keepsTheBlanksAndQuotesOfFieldsThatHoldTheSeparator() throws IOException {
        assertThat(echo("n,x,y\n \"a,\"\"b\" , 3,4\n\"c,\n,d\",0,\"0\""))
                .isEqualTo("n,x,y,site,distance\n \"a,\"\"b\" , 3,4,1,5.0\n\"c,\n,d\",0,\"0\",1,0.0\n");
    }

    @Test
    void writesAPairWithAnotherSeparatorAsTwoFields() throws IOException {
        assertThat(echo("x y\n3.0 4.0\n0.0,2.0")).isEqualTo("x,y,site,distance\n3.0,4.0,1,5.0\n0.0,2.0,1,2.0\n");
    }

    private static String echo(String table) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        LayerRequest.ofDemand(points(table), null)
                .score(points("0,0"))
                .assignments()
                .orElseThrow()
                .write(LayerFormat.CSV, out, note -> {});
        return out.toString(UTF_8);
    }

    private static Layer points(String table) throws InputException {
        return LayerReader.readPoints(new ByteArrayInputStream(table.getBytes(UTF_8)), "in", note -> {});
    }
}
