package org.flagstar.placement.internal.continuous.bound;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.flagstar.placement.internal.geometry.SiteDomain;
import org.flagstar.placement.internal.optimise.IntList;
import org.flagstar.placement.internal.optimise.Workers;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;

/**
 * The pricing problem: the greatest reduced profit of any allowed site, at given multipliers. Spatial branch and bound
 * on boxes gives an upper bound on it, and sites that nearly attain it. Not thread-safe.
 */
final class PricingProblem {
    private static final int BOXES_PER_TASK = 16;

    private final ReducedProfitBound profitBound;
    private final Multipliers multipliers;
    private final SiteDomain domain;
    private final Workers workers;

    private final double roundingError;

    /** The boxes that have not been split. Together they cover every allowed site. */
    private List<Leaf> leaves = new ArrayList<>();

    /** The greatest reduced profit of a column so far. */
    private double bestProfit = Double.NEGATIVE_INFINITY;

    private long work;
    private long evaluated = 1;

    /**
     * A box that has been evaluated.
     *
     * @param upperBound no site in the box has a greater reduced profit
     * @param column an allowed position in or near the box
     * @param profit about that column's reduced profit
     */
    record Leaf(Envelope box, double upperBound, Column column, double profit, int work) {}

    /** The root box must contain the domain's bounds with room to spare. */
    PricingProblem(Relaxation relaxation, Multipliers multipliers, Envelope root, Workers workers) {
        this.multipliers = multipliers;
        profitBound = new ReducedProfitBound(relaxation, multipliers.ofPatches());
        domain = relaxation.task.domain;
        this.workers = workers;
        roundingError = roundingErrorOf(domain.bounds());
        addLeaves(evaluate(cutAtConstraints(root), new IntList()));
    }

    /**
     * Splits the boxes with the highest bounds, and returns an upper bound that is valid however early it ends.
     *
     * @param enough a box whose bound is at most this is not split
     * @param tolerance nor is a box whose bound is within this of the best column
     * @param maxWork a limit on the work since construction, not only in this call
     */
    double tighten(double enough, double tolerance, int maxLeaves, long maxWork, BooleanSupplier stop) {
        while (true) {
            double cutoff = Math.max(enough, bestProfit + tolerance);
            double[] open = leaves.stream()
                    .filter(this::canSplit)
                    .mapToDouble(Leaf::upperBound)
                    .filter(upperBound -> upperBound > cutoff)
                    .sorted()
                    .toArray();
            // A split adds three leaves and evaluates four boxes. A batch takes about the highest third of the open
            // boxes.
            long affordable = Math.min((maxLeaves - leaves.size()) / 3, (maxWork - work) / (4 + 4 * work / evaluated));
            int batch = (int) Math.min(affordable, Math.min(open.length, 8 + open.length / 3));
            if (batch <= 0 || stop.getAsBoolean()) {
                return leaves.stream().mapToDouble(Leaf::upperBound).max().orElse(Double.NEGATIVE_INFINITY);
            }
            split(open[open.length - batch], batch, stop);
        }
    }

    private boolean canSplit(Leaf leaf) {
        return leaf.box().maxExtent() > roundingError / 100;
    }

    /** Splits boxes whose bound is at least {@code least}. Children replace their parent in the list, for locality. */
    private void split(double least, int batch, BooleanSupplier stop) {
        int[] chosen = IntStream.range(0, leaves.size())
                .filter(i -> leaves.get(i).upperBound() >= least && canSplit(leaves.get(i)))
                .limit(2L * batch)
                .toArray();
        List<List<Leaf>> quarters = new ArrayList<>(Collections.nCopies(chosen.length, List.of()));
        workers.forEach((chosen.length + BOXES_PER_TASK - 1) / BOXES_PER_TASK, task -> {
            IntList runs = new IntList();
            for (int i = task * BOXES_PER_TASK; i < Math.min(chosen.length, (task + 1) * BOXES_PER_TASK); i++) {
                Leaf leaf = leaves.get(chosen[i]);
                quarters.set(i, stop.getAsBoolean() ? List.of(leaf) : evaluate(quartersOf(leaf.box()), runs));
            }
        });
        List<Leaf> before = leaves;
        leaves = new ArrayList<>(before.size() + 3 * chosen.length);
        for (int i = 0, next = 0; i < before.size(); i++) {
            if (next < chosen.length && chosen[next] == i) {
                addLeaves(quarters.get(next++));
            } else {
                leaves.add(before.get(i));
            }
        }
    }

    private void addLeaves(List<Leaf> fresh) {
        for (Leaf leaf : fresh) {
            leaves.add(leaf);
            bestProfit = Math.max(bestProfit, leaf.profit());
            work += leaf.work();
            evaluated++;
        }
    }

    List<Leaf> leaves() {
        return leaves;
    }

    /** The {@code count} columns of greatest reduced profit. */
    List<Column> bestColumns(int count) {
        return leaves.stream()
                .sorted(Comparator.comparingDouble(leaf -> -leaf.profit()))
                .limit(count)
                .map(Leaf::column)
                .toList();
    }

    long work() {
        return work;
    }

    /** Cuts the root along the sides of the constraints' boxes, so that each piece is wholly inside or outside each. */
    private List<Envelope> cutAtConstraints(Envelope root) {
        List<Envelope> pieces = List.of(root);
        for (CountConstraint constraint : multipliers.constraints()) {
            List<Envelope> cut = new ArrayList<>();
            for (Envelope piece : pieces) {
                Envelope in = piece.intersection(constraint.box());
                if (in.getArea() == 0) {
                    cut.add(piece);
                    continue;
                }
                Stream.of(
                                in,
                                new Envelope(piece.getMinX(), in.getMinX(), piece.getMinY(), piece.getMaxY()),
                                new Envelope(in.getMaxX(), piece.getMaxX(), piece.getMinY(), piece.getMaxY()),
                                new Envelope(in.getMinX(), in.getMaxX(), piece.getMinY(), in.getMinY()),
                                new Envelope(in.getMinX(), in.getMaxX(), in.getMaxY(), piece.getMaxY()))
                        .filter(part -> part.getArea() > 0)
                        .forEach(cut::add);
            }
            pieces = cut;
        }
        return pieces;
    }

    /** The four quarters of a box, or its two halves if it is over twice as long as it is wide. */
    static List<Envelope> quartersOf(Envelope box) {
        List<Envelope> parts = new ArrayList<>(4);
        Coordinate middle = box.centre();
        double[] xs = 2 * box.getWidth() < box.getHeight()
                ? new double[] {box.getMinX(), box.getMaxX()}
                : new double[] {box.getMinX(), middle.x, box.getMaxX()};
        double[] ys = 2 * box.getHeight() < box.getWidth()
                ? new double[] {box.getMinY(), box.getMaxY()}
                : new double[] {box.getMinY(), middle.y, box.getMaxY()};
        for (int i = 1; i < xs.length; i++) {
            for (int k = 1; k < ys.length; k++) {
                parts.add(new Envelope(xs[i - 1], xs[i], ys[k - 1], ys[k]));
            }
        }
        return parts;
    }

    /** More than the rounding error of the nearest allowed position. */
    private static double roundingErrorOf(Envelope bounds) {
        return 1e-12 * (bounds.maxExtent() + Math.abs(bounds.getMinX()) + Math.abs(bounds.getMinY()));
    }

    /** Whether the allowed position nearest to a box's middle is too far from it for any to lie in the box. */
    private static boolean isBeyond(Envelope box, double[] nearest, double roundingError) {
        return box.centre().distance(new Coordinate(nearest[0], nearest[1])) > box.getDiameter() / 2 + roundingError;
    }

    static boolean mayHoldSite(SiteDomain domain, Envelope box) {
        double[] near = {box.centre().x, box.centre().y};
        domain.allowed().confine(near);
        return !isBeyond(box, near, roundingErrorOf(domain.bounds()));
    }

    private List<Leaf> evaluate(List<Envelope> boxes, IntList runs) {
        List<Leaf> found = new ArrayList<>(boxes.size());
        for (Envelope box : boxes) {
            evaluate(box, runs).ifPresent(found::add);
        }
        return found;
    }

    /** Bounds a box and finds a column for it. Empty if the box is proven to hold no allowed site. */
    private Optional<Leaf> evaluate(Envelope whole, IntList runs) {
        Envelope box = whole.intersection(domain.bounds());
        if (box.isNull()) {
            return Optional.empty();
        }
        Coordinate middle = box.centre();
        double[] near = {middle.x, middle.y};
        boolean isOutside = domain.allowed().confine(near);
        if (isBeyond(box, near, roundingError)) {
            return Optional.empty();
        }
        double[] centre = domain.shape().positionAt(middle.x, middle.y);
        double[] corners = new double[12];
        for (int k = 0; k < 4; k++) {
            double[] corner = domain.shape()
                    .positionAt(k % 2 == 0 ? box.getMinX() : box.getMaxX(), k < 2 ? box.getMinY() : box.getMaxY());
            for (int c = 0; c < 3; c++) {
                corners[3 * k + c] = corner[c] - centre[c];
            }
        }
        double bulge = domain.shape().bulge(box.getWidth(), box.getHeight());
        ReducedProfitBound.BoxBound bound = profitBound.of(centre, corners, bulge, runs);
        if (!isOutside && !multipliers.constraints().isEmpty()) {
            near = snapToConstraints(whole, near);
            isOutside = domain.allowed().confine(near);
        }
        boolean isCentred = near[0] == middle.x && near[1] == middle.y && bulge == 0;
        double[] position = isCentred ? centre : domain.shape().positionAt(near[0], near[1]);
        ReducedProfitBound.BoxBound there = isCentred ? bound : profitBound.of(position, new double[3], 0, runs);
        Column column =
                new Column(near[0], near[1], position, isOutside ? new Coordinate(near[0], near[1]) : whole.centre());
        return Optional.of(new Leaf(
                whole,
                bound.inBox() + multipliers.constraintProfit(whole.centre()),
                column,
                there.atCentre() + multipliers.constraintProfit(column.sidePoint()),
                200 + bound.work() + (isCentred ? 0 : there.work())));
    }

    /** Moves a box's middle to any side that it shares with a constraint's box, as constraints push sites to those. */
    private double[] snapToConstraints(Envelope box, double[] middle) {
        double[] position = middle.clone();
        for (CountConstraint constraint : multipliers.constraints()) {
            Envelope other = constraint.box();
            if (other.intersects(box)) {
                for (double x : new double[] {other.getMinX(), other.getMaxX()}) {
                    position[0] = x == box.getMinX() || x == box.getMaxX() ? x : position[0];
                }
                for (double y : new double[] {other.getMinY(), other.getMaxY()}) {
                    position[1] = y == box.getMinY() || y == box.getMaxY() ? y : position[1];
                }
            }
        }
        return position;
    }
}
