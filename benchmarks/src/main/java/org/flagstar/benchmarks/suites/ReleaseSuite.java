package org.flagstar.benchmarks.suites;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.flagstar.benchmarks.contenders.Duel;
import org.flagstar.benchmarks.contenders.FlagstarCommand;
import org.flagstar.benchmarks.contenders.ReleasePeer;
import org.flagstar.benchmarks.report.Figures;
import org.flagstar.benchmarks.report.Report;
import org.flagstar.benchmarks.report.Table;
import org.flagstar.benchmarks.report.Target;

/** Whole processes against those of release 1.0.0, for an answer as good. */
final class ReleaseSuite {
    private final Settings settings;
    private final Report report;
    private final Table table = new Table(
            "job",
            "now (CPU)",
            "release (CPU)",
            "ratio",
            "mean distance over the release's",
            "memory over the release's");
    private final List<Target> targets = new ArrayList<>();

    private ReleaseSuite(Settings settings, Report report) {
        this.settings = settings;
        this.report = report;
    }

    static void run(Settings settings, Report report) {
        new ReleaseSuite(settings, report).run();
    }

    private void run() {
        ReleasePeer.prepare();
        race("1,000 in 1.4 × 1, effort 0.01", 1000, List.of(1.4, 1), "--effort", 0.01);
        if (!settings.quick()) {
            race("1,000 in 1.4 × 1", 1000, List.of(1.4, 1));
            for (String region : RegionRecord.all().stream()
                    .map(RegionRecord::region)
                    .distinct()
                    .toList()) {
                race("1,000 in " + region, 1000, List.of("--region", settings.dataFile("regions/" + region + ".wkt")));
            }
            race(
                    "50 for the US places",
                    50,
                    List.of("--demand", settings.dataFile("demand/us_places.csv"), "--weight", "population"));
            race(
                    "100 for a million points",
                    100,
                    List.of("--demand", MadeUpFiles.customers(1_000_000), "--weight", "weight"));
        }
        report.heading("Against release 1.0.0");
        report.table(table);
        report.verdicts(targets);
    }

    private void race(String job, int count, List<Object> where, Object... options) {
        report.progress(job);
        Object[] arguments = Stream.concat(where.stream(), Stream.of(options)).toArray();
        Duel duel = Duel.run(
                settings.runs(), () -> FlagstarCommand.run(count, arguments), () -> ReleasePeer.run(count, arguments));
        double excess = FlagstarCommand.score(duel.first().exactly(count), where.toArray())
                        / FlagstarCommand.score(duel.second().exactly(count), where.toArray())
                - 1;
        table.addRow(duel.row(
                job,
                Figures.share(excess),
                Figures.ratio(duel.first().peakBytes() / duel.second().peakBytes())));
        targets.add(Target.atMost(job + ": time", 0.5, duel.ratio(), Figures::ratio));
        targets.add(Target.atMost(job + ": mean distance", 2e-4, excess, Figures::share));
    }
}
