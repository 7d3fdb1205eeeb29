package org.flagstar.app.studio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.flagstar.app.Studios;
import org.flagstar.app.studio.Client.Answer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the studio refuses, and what it leaves on the disk. */
class LimitsTest {
    private static final String SQUARE = "POLYGON ((0 0, 1 0, 1 1, 0 1, 0 0))\n";
    private static final String RECTANGLE = "&shape=rectangle&count=2&width=1&height=1";

    private Path temporary;
    private Client client;

    @BeforeEach
    void start(@TempDir Path folder) throws IOException {
        temporary = folder;
        client = new Client(new Studio(temporary));
    }

    @AfterEach
    void nothingIsLeftBehind() {
        client.close();
        assertThat(temporary).isEmptyDirectory();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            place    | count=10001              | N is over the studio's limit of 10000
            place    | count=99999999999        | N is over the studio's limit of 10000
            place    | effort=1.001e2           | --effort is over the studio's limit of 100
            place    | shape=circle             | the shape must be
            place    | shape=files              | drop in a file first
            place    | count=1&points=0,0,1,0   | N counts the pinned points too
            place    | shape=flag&layout=rows&points=0.5,0.5,1,0 | only the best layout
            score    | points=NaN,0,0,0         | point 1 is not x,y
            score    | points=                  | has no points
            download | file=../points.csv&points=0,0,0,0 | the file must be
            download | file=flag.svg&points=0,0,0,0      | the flag cannot be drawn
            """)
    void refusesInOneLine(String route, String fields, String reason) throws IOException {
        Answer answer = client.ask(route, (fields + RECTANGLE).split("&"));
        assertThat(answer.status()).isEqualTo(400);
        assertThat(answer.text()).contains(reason).hasLineCount(1);
    }

    @Test
    void theLimitOnPointsHoldsForAllFeaturesTogetherAndForScores() throws IOException {
        String region = "region=" + client.upload("two.wkt", SQUARE + SQUARE).get("id");
        assertThat(client.ask("place", "shape=files", "count=5001", "each=on", region)
                        .text())
                .startsWith("N in each of 2 features is over the studio's limit of 10000");
        assertThat(client.ask("score", "shape=files", region, "points=" + "0,0,0,0\n".repeat(10_001))
                        .text())
                .startsWith("the number of points is over");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            name=a.shp&size=50000000&name=a.dbf&size=1 | 413 | a.shp: is over the studio's limit of 50 MB
            name=a.wkt&size=3                          | 400 | not of the size that was stated
            name=a.wkt&size=5                          | 400 | not of the size that was stated
            name=a.wkt&size=-4                         | 400 | needs its size
            name=a.wkt&size=2&name=b.WKT&size=2        | 400 | the same extension
            name=a%0Ab&size=4                          | 400 | no control character
            size=4                                     | 400 | from 1 to 8 files
            """)
    void refusesAnUploadWhole(String query, int status, String reason) throws IOException {
        Answer answer = client.post("upload?" + query, new byte[4]);
        assertThat(answer.status()).isEqualTo(status);
        assertThat(answer.text()).contains(reason);
        assertThat(temporary).isEmptyDirectory();
    }

    @Test
    void stalledUploadsFillTheLimitOnRequestsAndLeaveNothingWhenCutOff() throws Exception {
        Semaphore begun = new Semaphore(0);
        Semaphore cutOff = new Semaphore(0);
        InputStream stalled = new FilterInputStream(InputStream.nullInputStream()) {
            @Override
            public int read(byte[] bytes, int offset, int length) {
                begun.release();
                cutOff.acquireUninterruptibly();
                return -1;
            }
        };
        Form query = Form.parse("name=a.wkt&size=1");
        Form score = Form.parse("points=0,0,0,0" + RECTANGLE);
        ExecutorService tabs = Executors.newCachedThreadPool();
        try (Studio studio = Studios.in(temporary)) {
            for (int i = 0; i < StudioLimits.REQUESTS; i++) {
                tabs.execute(() ->
                        assertThatThrownBy(() -> studio.upload(query, stalled)).isInstanceOf(Refusal.class));
            }
            begun.acquire(StudioLimits.REQUESTS);
            Throwable refusal = catchThrowable(() -> studio.score(score));
            cutOff.release(StudioLimits.REQUESTS);
            tabs.shutdown();

            assertThat(refusal).hasMessageContaining("at most 8 requests");
            assertThat(tabs.awaitTermination(1, TimeUnit.MINUTES)).isTrue();
            assertThat(temporary).isEmptyDirectory();
            assertThat(studio.score(score)).contains("meanDistance");
        }
    }

    @Test
    void aFormHasALimit() throws IOException {
        assertThat(client.post("score", new byte[2_000_001]).status()).isEqualTo(413);
    }

    @Test
    void noRequestCanNameAPath(@TempDir Path elsewhere) throws IOException {
        Path secret = Files.writeString(elsewhere.resolve("secret.wkt"), SQUARE);
        Path written = elsewhere.resolve("written.csv");

        assertThat(client.ask("place", "shape=files", "count=2", "region=" + secret)
                        .status())
                .isEqualTo(410);
        for (String field : List.of("count", "width", "effort", "seed", "symmetry", "layer", "crs")) {
            for (String value : List.of("--region=" + secret, "--output=" + written, secret.toString())) {
                assertThat(client.ask("place", (field + "=" + value + RECTANGLE).split("&"))
                                .status())
                        .as(field + "=" + value)
                        .isEqualTo(400);
            }
        }
        assertThat(client.place(("output=" + written + "&fixed=" + secret + RECTANGLE).split("&"))
                        .get("command"))
                .hasToString("flagstar 2 1 1");
        assertThat(written).doesNotExist();
    }

    @ParameterizedTest
    @ValueSource(strings = {"../outside.wkt", "..", "a.wkt/../../b", "C:\\x.wkt"})
    void anUploadsNameNeverReachesTheDisk(String name) throws IOException {
        client.upload(name, SQUARE);
        assertThat(storedFiles()).singleElement().asString().matches("flagstar-studio-\\d+/upload(\\.wkt)?");
    }

    @Test
    void keepsOnlyTheUploadsThatWereUsedLastAndNoFileOfARequest() throws IOException {
        List<String> ids = new ArrayList<>();
        for (int i = 0; i <= StudioLimits.UPLOADS_KEPT; i++) {
            ids.add(client.upload("a.wkt", SQUARE).get("id").toString());
            assertThat(download(ids.get(0)).status()).isEqualTo(200);
        }
        assertThat(download(ids.get(1)).status()).isEqualTo(410);
        assertThat(storedFiles()).hasSize(StudioLimits.UPLOADS_KEPT);

        client.ask("forget", "upload=" + ids.get(0));
        assertThat(download(ids.get(0)).status()).isEqualTo(410);
        assertThat(storedFiles()).hasSize(StudioLimits.UPLOADS_KEPT - 1);
    }

    private Answer download(String id) throws IOException {
        return client.ask("download", "shape=files", "region=" + id, "points=0.5,0.5,1,0", "file=points.csv");
    }

    private List<Path> storedFiles() throws IOException {
        try (Stream<Path> files = Files.walk(temporary)) {
            return files.filter(Files::isRegularFile).map(temporary::relativize).toList();
        }
    }
}
