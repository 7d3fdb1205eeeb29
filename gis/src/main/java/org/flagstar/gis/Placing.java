package org.flagstar.gis;

import java.util.HashSet;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.flagstar.gis.internal.ground.Globe;
import org.flagstar.placement.Monitor;
import org.flagstar.placement.Placement;
import org.flagstar.placement.Placer;
import org.flagstar.placement.Progress;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;

/** One run of the engine over the parts of a layer. */
final class Placing {
    /** What the engine picks for points at least a unit apart. Padding to it keeps a feature's text its own. */
    private static final int SHARED_DECIMALS = 9;

    private final UnaryOperator<Placer> tuning;
    private final @Nullable Integer decimals;
    private final int threads;
    private final List<Coordinate> sites;
    private final Monitor monitor;

    private record Task(Part part, int count) {}

    private record Placed(Served served, int decimals, boolean complete) {}

    Placing(
            UnaryOperator<Placer> tuning,
            @Nullable Integer decimals,
            int threads,
            List<Coordinate> sites,
            Monitor monitor) {
        this.tuning = tuning;
        this.decimals = decimals;
        this.threads = threads;
        this.sites = sites;
        this.monitor = monitor;
    }

    LayerResult run(Layer region, List<Part> parts, Count count, Survey survey) throws InputException {
        List<Task> tasks = tasksOf(region, parts, count, survey);
        boolean alone = tasks.size() == 1;
        int threadsEach = Math.max(1, threads / tasks.size());
        List<Placed> placed = survey.step(
                tasks,
                task -> task.part().feature(),
                (task, warnings) -> place(task, threadsEach, alone, warnings),
                fraction -> {
                    if (!alone) {
                        monitor.onProgress(Progress.of(fraction, Double.NaN, OptionalDouble.empty(), List::of));
                    }
                });
        Part first = tasks.get(0).part();
        boolean padded = decimals == null && first instanceof Part.Single single && Globe.of(single.crs()) == null;
        int places = placed.stream().mapToInt(Placed::decimals).reduce(padded ? SHARED_DECIMALS : 0, Math::max);
        boolean complete = placed.stream().allMatch(Placed::complete);
        return new LayerResult(region, placed.stream().map(Placed::served).toList(), places, complete, survey, threads);
    }

    private static List<Task> tasksOf(Layer region, List<Part> parts, Count count, Survey survey)
            throws InputException {
        int column = count.column(region);
        List<Task> tasks =
                survey.step(parts, Part::feature, (part, warnings) -> taskOf(part, count, column), done -> {}).stream()
                        .filter(task -> task.count() > 0)
                        .toList();
        long total = tasks.stream().mapToLong(Task::count).sum();
        if (total < 1 || total > Placer.MAX_COUNT) {
            throw new InputException(
                    region.source(),
                    "would get " + total + " points in all, and must get from 1 to " + Placer.MAX_COUNT);
        }
        return tasks;
    }

    private static Task taskOf(Part part, Count count, int column) {
        Feature feature = column < 0 ? null : part.feature();
        return new Task(
                part,
                count.in(part.area(), feature == null ? null : feature.values().get(column)));
    }

    private Placed place(Task task, int threadCount, boolean showsProgress, Consumer<String> warnings) {
        Territory territory = task.part().territory();
        Placer placer = tuning.apply(Placer.of(territory.demand())).withThreads(threadCount);
        if (!sites.isEmpty()) {
            placer = placer.withFixed(territory.toEngine(sites));
        }
        if (decimals != null && !territory.isProjectedHere()) {
            placer = placer.withDecimals(decimals);
        }
        Placement placement = placer.place(task.count(), relayed(monitor, showsProgress, territory::fromEngine));
        Territory.Printed printed = territory.fromEngine(placement.points(), placement.decimals(), decimals);
        if (decimals != null && new HashSet<>(printed.points()).size() < task.count()) {
            warnings.accept("some points are the same at " + decimals + " decimals; give them more places");
        }
        // Where the engine has scored these very points already, a second pass would only cost time.
        Served served = sites.isEmpty() && !territory.isProjectedHere()
                ? new Served(task.part(), printed.points(), sites, placement.score())
                : Served.of(task.part(), territory, printed.points(), sites);
        return new Placed(served, printed.decimals(), placement.isComplete());
    }

    /** A monitor for the engine, which shows another one the points in the file's coordinates. */
    static Monitor relayed(Monitor monitor, boolean showsProgress, UnaryOperator<List<Coordinate>> fromEngine) {
        return new Monitor() {
            @Override
            public void onProgress(Progress progress) {
                if (showsProgress) {
                    monitor.onProgress(Progress.of(
                            progress.fraction(),
                            progress.meanDistance(),
                            progress.gap(),
                            () -> fromEngine.apply(progress.points())));
                }
            }

            @Override
            public boolean shouldStop() {
                return monitor.shouldStop();
            }
        };
    }
}
