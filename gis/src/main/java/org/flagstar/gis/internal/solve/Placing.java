package org.flagstar.gis.internal.solve;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.flagstar.gis.InputException;
import org.flagstar.gis.internal.result.PartResult;
import org.flagstar.gis.internal.result.Result;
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

    private record Placed(PartResult result, int decimals, boolean isComplete) {}

    /** A result for each of the rule's runs. */
    List<Result> run(CountRule count) throws InputException {
        List<Order> orders = ordersBy(count);
        List<PosedJob> runs =
                Stream.generate(job::forAnotherRun).limit(count.runs()).toList();
        List<List<Placed>> placed = new PartRunner(job, tuning, monitor)
                .map(orders, Order::part, (order, each, watcher, notes) -> place(order, runs, each, watcher, notes));
        List<Result> results = new ArrayList<>();
        for (int run = 0; run < runs.size(); run++) {
            int index = run;
            results.add(resultOf(
                    runs.get(run), placed.stream().map(all -> all.get(index)).toList()));
        }
        return results;
    }

    private Result resultOf(PosedJob run, List<Placed> placed) throws InputException {
        boolean isPadded = tuning.decimals().isEmpty()
                && job.parts().get(0) instanceof Part.Single
                && !job.setting().isOnGround();
        int decimals = isPadded ? SHARED_DECIMALS : 0;
        boolean isComplete = true;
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
            if (order.count() > 0) {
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
        if (samples > Ranges.MAX_COUNT && !job.setting().goal().choosesCount()) {
            throw job.loop()
                    .refuse(NoteCode.BAD_COUNT.note(
                            "would get {} samples in all, and may get at most {}", samples, Ranges.MAX_COUNT));
        }
        return orders;
    }

    private List<Placed> place(Order order, List<PosedJob> runs, Tuning each, Monitor watcher, Consumer<Note> notes) {
        Problem problem = job.problemOf(order.part());
        int count = problem.goal().choosesCount() ? tuning.mostSites() : order.count();
        List<Placed> placed = new ArrayList<>();
        Series.place(problem, count, runs.size(), each, watcher, found -> {
            String run = "with " + (count + placed.size());
            Consumer<Note> ofRun = runs.size() == 1 ? notes : note -> notes.accept(note.at(run));
            job.setting().demand().remarkOnPlaced(found.solution(), tuning.decimals(), ofRun);
            PartResult result =
                    new FieldPlanning(runs.get(placed.size()), tuning, watcher).keep(order.part(), found, ofRun);
            if (found.isComplete() && !result.evaluation().isMet()) {
                ofRun.accept(Shortfall.note(found.solution(), result.evaluation(), job.setting()));
            }
            // The assignments of a long range would fill the heap.
            placed.add(new Placed(
                    runs.size() > 1 && order.part() instanceof Part.Whole ? result.withoutAssignment() : result,
                    found.decimals(),
                    found.isComplete()));
        });
        return placed;
    }
}
