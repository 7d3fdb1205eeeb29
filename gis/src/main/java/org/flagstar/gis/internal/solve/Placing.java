package org.flagstar.gis.internal.solve;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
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
import org.flagstar.placement.internal.solve.Solver;
import org.flagstar.placement.internal.solve.Tuning;

/** One search for each part of a job. */
record Placing(PosedJob job, Tuning tuning, Monitor monitor) {
    /** What the engine picks for points at least a unit apart. Padding to it keeps a feature's text its own. */
    private static final int SHARED_DECIMALS = 9;

    private record Order(Part part, int count) {}

    private record Placed(PartResult result, int decimals, boolean isComplete) {}

    Result run(CountRule count) throws InputException {
        List<Order> orders = ordersBy(count);
        List<Placed> placed = new PartRunner(job, tuning, monitor).map(orders, Order::part, this::place);
        boolean isPadded = tuning.decimals().isEmpty()
                && orders.get(0).part() instanceof Part.Single
                && !job.setting().isOnGround();
        int decimals = isPadded ? SHARED_DECIMALS : 0;
        boolean isComplete = true;
        List<PartResult> results = new ArrayList<>();
        for (Placed one : placed) {
            decimals = Math.max(decimals, one.decimals());
            isComplete &= one.isComplete();
            results.add(one.result());
        }
        return job.result(results, OptionalInt.of(decimals), isComplete, tuning.proves(), GivenSites.NONE);
    }

    private List<Order> ordersBy(CountRule rule) throws InputException {
        ToIntFunction<Part> count = rule.in(job.setting().frame());
        List<Order> orders = new ArrayList<>();
        long total = 0;
        for (Order order :
                job.loop().map(job.parts(), Part::feature, (part, notes) -> new Order(part, count.applyAsInt(part)))) {
            if (order.count() > 0) {
                orders.add(order);
                total += order.count();
            }
        }
        if (total < 1 || total > Ranges.MAX_COUNT) {
            throw job.loop()
                    .refuse(NoteCode.BAD_COUNT.note(
                            "would get {} points in all, and must get from 1 to {}", total, Ranges.MAX_COUNT));
        }
        return orders;
    }

    private Placed place(Order order, Tuning each, Monitor watcher, Consumer<Note> notes) {
        Solver.Found found = Solver.place(job.problemOf(order.part()), order.count(), each, watcher);
        job.setting().demand().remarkOnPlaced(found.solution(), tuning.decimals(), notes);
        return new Placed(
                job.keep(order.part(), found.solution(), tuning.proves()), found.decimals(), found.isComplete());
    }
}
