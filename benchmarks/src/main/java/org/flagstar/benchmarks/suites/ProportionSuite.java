package org.flagstar.benchmarks.suites;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.flagstar.benchmarks.contenders.Duel;
import org.flagstar.benchmarks.contenders.FlagstarCommand;
import org.flagstar.benchmarks.report.Figures;
import org.flagstar.benchmarks.report.Report;
import org.flagstar.benchmarks.report.Table;
import org.flagstar.benchmarks.report.Target;
import org.locationtech.jts.geom.Envelope;

/** Ordinary jobs that could grow as the product of two sizes, each against a job of about its size that cannot. */
final class ProportionSuite {
    private ProportionSuite() {}

    static void run(Settings settings, Report report) {
        report.progress("proportion");
        int scale = settings.quick() ? 10 : 100;
        Path europe = MadeUpFiles.scatter("lon,lat", 10 * scale, new Envelope(-5, 25, 40, 58));
        Path nearby = MadeUpFiles.scatter("lon,lat", 100 * scale, new Envelope(-4, 26, 39, 57));
        Path overseas = MadeUpFiles.scatter("lon,lat", 100 * scale, new Envelope(-120, -75, 30, 48));
        Path sieve = MadeUpFiles.sieve(scale);
        Path sites = MadeUpFiles.scatter("x,y", 1000 * scale, new Envelope(0, 3100, 0, 3100));
        String inSieve = scale * scale + " --region " + sieve;
        String[][] jobs = {
            {
                "score against demand overseas; and nearby",
                "score " + europe + " --demand " + overseas,
                "score " + europe + " --demand " + nearby
            },
            {
                "points among as many holes, with cells; and without",
                inSieve + " --cells " + MadeUpFiles.output(".geojson"),
                inSieve
            },
            {
                "1 in each parcel, among fixed sites; and 10 in one square",
                "1 --each --region " + MadeUpFiles.squares(settings.quick() ? 3 : 31) + " --crs planar --fixed "
                        + sites,
                "10 3100 3100 --fixed " + sites
            }
        };
        Table table = new Table("job", "the first (CPU)", "the second (CPU)", "ratio");
        List<Target> targets = new ArrayList<>();
        for (String[] job : jobs) {
            Duel duel =
                    Duel.run(settings.runs(), () -> FlagstarCommand.time(job[1]), () -> FlagstarCommand.time(job[2]));
            table.addRow(duel.row(job[0]));
            targets.add(Target.atMost(job[0], 3, duel.ratio(), Figures::ratio));
        }
        report.heading("Jobs in proportion");
        report.table(table);
        report.verdicts(targets);
    }
}
