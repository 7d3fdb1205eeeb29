package org.flagstar.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.flagstar.app.cli.SignalInterruption;
import org.flagstar.app.cli.Streams;

/** Runs each command once, in a scratch folder. The launcher archives the classes that this loads. */
public final class ClassArchiveRun {
    /** Of serve only the help: a build should open no port, and a site starts once for a long run. */
    private static final String COMMAND_LINES = """
            20 1.4 1.0 --effort 0.1 --threads 2 --seed 1
            place 3000 1.4 1.0 --effort 0.01 --decimals 18
            5 1.4 1.0 --json --progress json
            score - 1.4 1.0 --grid 10
            score - 1.4 1.0 --json --prove --effort 0.001
            6 --region field.wkt --crs 4326 --effort 0.1 -o points.csv --cells cells.geojson
            3 --region cells.geojson --each --fixed points.csv --effort 0.1 -o points.gpkg
            3 --region cells.geojson --where point=1 --effort 0.1 --format geojson
            3 --region cells.geojson --each --effort 0.1 --format svg
            score points.gpkg --region cells.geojson
            2 --demand points.csv --weight area --effort 0.1 --assignments rows.csv
            2 --demand points.csv --crs planar --effort 0.1
            2 --demand points.csv --weight area --candidates points.csv --effort 0.1
            1 --costs costs.csv
            --costs costs.csv --goal cost --site-cost 2 --order gain
            1 --demand points.csv --candidates points.csv --goal market --competitors points.csv --effort 0.1
            1 --demand homes.csv --roads streets.wkt --speed 30 --within 1min --cells areas.geojson
            3 --region country.wkt --effort 0.01
            flag 13 --effort 0.1
            flag 5 --layout rows --json
            flag 50 --layout historical -o flag.png
            stipple 50 flag.png --order walk --format svg
            stipple 50 flag.png
            coins star --after 1-4 --count
            coins slide 4 --count
            coins star -o page.html
            coins slide 4 -o page.html
            serve --help
            --help
            """;

    private ClassArchiveRun() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        System.setProperty("java.awt.headless", "true");
        Files.writeString(Path.of("field.wkt"), "POLYGON ((0 0, 2 0, 2 1, 1 1, 1 2, 0 2, 0 0))");
        Files.writeString(Path.of("country.wkt"), "SRID=4326;POLYGON ((0 40, 10 40, 10 48, 0 48, 0 40))");
        Files.writeString(Path.of("costs.csv"), "site,demand,cost\nA,p,1\nA,q,4\nB,p,3\nB,q,1\n");
        Files.writeString(Path.of("streets.wkt"), "SRID=4326;MULTILINESTRING ((7 45, 7.01 45), (7.01 45, 7.01 45.01))");
        Files.writeString(Path.of("homes.csv"), "lon,lat\n7,45.001\n7.011,45.01\n");
        byte[] points = "0.2,0.2\n0.7,0.5\n1.2,0.2\n".getBytes(UTF_8);
        for (String line : COMMAND_LINES.lines().toList()) {
            Streams streams = new Streams(new ByteArrayInputStream(points), System.out, System.err, false);
            SignalInterruption interruption = new SignalInterruption();
            interruption.finish(new Flagstar(streams, interruption).run(List.of(line.split(" "))));
        }
        Main.main(new String[] {"--version"});
    }
}
