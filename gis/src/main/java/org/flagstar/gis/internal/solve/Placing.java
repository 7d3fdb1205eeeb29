package org.flagstar.gis.internal.solve;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.flagstar.gis.InputException;
import org.flagstar.gis.internal.result.PartResult;
import org.flagstar.gis.internal.result.Result;
import org.flagstar.gis.internal.result.Runs;
import org.flagstar.gis.internal.sites.CountRule;
import org.flagstar.gis.internal.sites.GivenSites;
import org.flagstar.gis.internal.sites.Part;
import org.flagstar.placement.Monitor;
import org.flagstar.placement.Note;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.internal.Ranges;
import org.flagstar.placement.internal.model.Problem;
import org.flagstar.placement.internal.solve.Series;
import org.flagstar.placement.internal.solve.method.Tuning;

/** One search for each part of a job. */
record Placing(PosedJob job, Tuning tuning, Monitor monitor) {
    /** What the engine picks for points at least a unit apart. Padding to it keeps a feature's text its own. */
    private static final int SHARED_DECIMALS = 9;

    private record Order(Part part, int count) {}

    private record Placed(int count, PartResult result, int decimals, boolean isComplete) {}

    /** A result for each of the rule's counts that every part has, as some may be skipped, or never begun after a stop. */
    Runs run(CountRule rule) throws InputException {
        List<Order> orders = ordersBy(rule);
        List<PosedJob> runs =
                Stream.generate(job::forAnotherRun).limit(rule.runs()).toList();
        List<List<Placed>> placed = new PartRunner(job, tuning, monitor)
                .map(orders, Order::part, (order, each, watcher, notes) -> place(order, runs, each, watcher, notes));
        if (!(rule instanceof CountRule.Range range)) {
            return Runs.of(
                    resultOf(runs.get(0), placed.stream().map(all -> all.get(0)).toList(), false));
        }
        Map<Integer, List<Placed>> byCount =
                placed.stream().flatMap(List::stream).collect(Collectors.groupingBy(Placed::count));
        List<Integer> counts = byCount.entrySet().stream()
                .filter(run -> run.getValue().size() == placed.size())
                .map(Map.Entry::getKey)
                .sorted()
                .toList();
        if (counts.isEmpty()) {
            throw job.loop().refuse(NoteCode.OVER_CAPACITY.note("has no count in the range that fits every feature"));
        }
        boolean isStopped = placed.stream().flatMap(List::stream).anyMatch(one -> !one.isComplete());
        List<Result> results = new ArrayList<>();
        for (int count : counts) {
            results.add(resultOf(
                    runs.get(count - range.from()),
                    Objects.requireNonNull(byCount.get(count)),
                    isStopped && count == counts.get(counts.size() - 1)));
        }
        return new Runs(results, counts);
    }

    private Result resultOf(PosedJob run, List<Placed> placed, boolean isCutShort) throws InputException {
        boolean isPadded = tuning.decimals().isEmpty()
                && job.parts().get(0) instanceof Part.Single
                && !job.setting().isOnGround();
        int decimals = isPadded ? SHARED_DECIMALS : 0;
        boolean isComplete = !isCutShort;
        List<PartResult> results = new ArrayList<>();
        for (Placed one : placed) {
            decimals = Math.max(decimals, one.decimals());
            isComplete &= one.isComplete();
            results.add(one.result());
        }
        return run.result(results, OptionalInt.of(decimals), isComplete, tuning.proves(), GivenSites.NONE);
    }

    private List<Order> ordersBy(CountRule rule) throws InputException {
        ToIntFunction<Part> count = rule.in(job.setting().frame());
        List<Order> orders = new ArrayList<>();
        long total = 0;
        for (Order order :
                job.loop().map(job.parts(), Part::feature, (part, notes) -> new Order(part, count.applyAsInt(part)))) {
            if (order.count() > 0 || rule.runs() > 1) {
                orders.add(order);
                total += rule.runs() * (2L * order.count() + rule.runs() - 1) / 2;
            }
        }
        if (total < 1 || total > Ranges.MAX_COUNT) {
            throw job.loop()
                    .refuse(NoteCode.BAD_COUNT.note(
                            "would get {} points in all, and must get from 1 to {}", total, Ranges.MAX_COUNT));
        }
        long samples = total * job.setting().field().samplesPerCell();
        if (samples > Ranges.MAX_COUNT && !job.setting().objective().choosesCount()) {
            throw job.loop()
                    .refuse(NoteCode.BAD_COUNT.note(
                            "would get {} samples in all, and may get at most {}", samples, Ranges.MAX_COUNT));
        }
        return orders;
    }

    private List<Placed> place(Order order, List<PosedJob> runs, Tuning each, Monitor watcher, Consumer<Note> notes) {
        Problem problem = job.problemOf(order.part());
        int count = problem.objective().choosesCount() ? tuning.mostSites() : order.count();
        List<Placed> placed = new ArrayList<>();
        List<Note> skips = Series.place(problem, count, runs.size(), each, watcher, found -> {
            int own = runs.size() == 1 ? count : found.solution().sites().count();
            String run = "with " + own;
            Consumer<Note> ofRun = runs.size() == 1 ? notes : note -> notes.accept(note.at(run));
            job.setting().demand().remarkOnPlaced(found.solution(), tuning.decimals(), ofRun);
            PartResult result =
                    new FieldPlanning(runs.get(own - count), tuning, watcher).keep(order.part(), found, ofRun);
            new Shortfalls(found.solution(), result.evaluation(), job.setting()).remark(found.isComplete(), ofRun);
            // The assignments of a long range would fill the heap.
            placed.add(new Placed(
                    own,
                    runs.size() > 1 && order.part() instanceof Part.Whole ? result.withoutAssignment() : result,
                    found.decimals(),
                    found.isComplete()));
        });
        skips.forEach(notes);
        return placed;
    }
}
