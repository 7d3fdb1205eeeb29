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

/** The most that any allowed site saves, bounded from above by branch and bound on boxes. For one use. */
final class SavingsCeiling {
    private static final int BOXES_PER_TASK = 16;

    private final Savings savings;
    private final Prices prices;
    private final SiteDomain domain;
    private final Workers workers;

    /** More than rounding can move the nearest allowed position. */
    private final double blur;

    /** The boxes that are not split, which cover every allowed site. */
    private List<Leaf> leaves = new ArrayList<>();

    /** The greatest saving of a site that was tried. */
    private double reached = Double.NEGATIVE_INFINITY;

    private long work;
    private long measured = 1;

    /**
     * A box that has been measured.
     *
     * @param site an allowed position in or near it
     * @param saving about what that site saves
     */
    record Leaf(Envelope box, double limit, TrialSite site, double saving, int work) {}

    /** Takes a root box that holds the domain's bounds with room to spare. */
    SavingsCeiling(Relaxation relaxation, Prices prices, SiteDomain domain, Envelope root, Workers workers) {
        this.prices = prices;
        savings = new Savings(relaxation, prices.ofPatches());
        this.domain = domain;
        this.workers = workers;
        Envelope bounds = domain.bounds();
        blur = 1e-12 * (bounds.maxExtent() + Math.abs(bounds.getMinX()) + Math.abs(bounds.getMinY()));
        take(measure(zonesOf(root), new IntList()));
    }

    /**
     * Splits the highest boxes, until none may save more than is enough, or than some site does and a tolerance. It also
     * ends at so many boxes or so much work in all, or when it is stopped. The ceiling holds whenever it ends.
     */
    double lower(double enough, double tolerance, int mostLeaves, long mostWork, BooleanSupplier stop) {
        while (true) {
            double settled = Math.max(enough, reached + tolerance);
            double[] open = leaves.stream()
                    .filter(this::canSplit)
                    .mapToDouble(Leaf::limit)
                    .filter(limit -> limit > settled)
                    .sorted()
                    .toArray();
            long affordable = Math.min((mostLeaves - leaves.size()) / 3, (mostWork - work) / (4 + 4 * work / measured));
            int batch = (int) Math.min(affordable, Math.min(open.length, 8 + open.length / 3));
            if (batch <= 0 || stop.getAsBoolean()) {
                return leaves.stream().mapToDouble(Leaf::limit).max().orElse(Double.NEGATIVE_INFINITY);
            }
            split(open[open.length - batch], batch, stop);
        }
    }

    private boolean canSplit(Leaf leaf) {
        return leaf.box().maxExtent() > blur / 100;
    }

    /** A box's quarters take its place in the list, so that neighbours stay together, and share the cache. */
    private void split(double least, int batch, BooleanSupplier stop) {
        int[] chosen = IntStream.range(0, leaves.size())
                .filter(i -> leaves.get(i).limit() >= least && canSplit(leaves.get(i)))
                .limit(2L * batch)
                .toArray();
        List<List<Leaf>> quarters = new ArrayList<>(Collections.nCopies(chosen.length, List.of()));
        workers.forEach((chosen.length + BOXES_PER_TASK - 1) / BOXES_PER_TASK, task -> {
            IntList runs = new IntList();
            for (int i = task * BOXES_PER_TASK; i < Math.min(chosen.length, (task + 1) * BOXES_PER_TASK); i++) {
                Leaf leaf = leaves.get(chosen[i]);
                quarters.set(i, stop.getAsBoolean() ? List.of(leaf) : measure(quartersOf(leaf.box()), runs));
            }
        });
        List<Leaf> before = leaves;
        leaves = new ArrayList<>(before.size() + 3 * chosen.length);
        for (int i = 0, next = 0; i < before.size(); i++) {
            if (next < chosen.length && chosen[next] == i) {
                take(quarters.get(next++));
            } else {
                leaves.add(before.get(i));
            }
        }
    }

    private void take(List<Leaf> fresh) {
        for (Leaf leaf : fresh) {
            leaves.add(leaf);
            reached = Math.max(reached, leaf.saving());
            work += leaf.work();
            measured++;
        }
    }

    List<Leaf> leaves() {
        return leaves;
    }

    /** So many of the sites that were tried, those that save most. */
    List<TrialSite> bestSites(int count) {
        return leaves.stream()
                .sorted(Comparator.comparingDouble(leaf -> -leaf.saving()))
                .limit(count)
                .map(Leaf::site)
                .toList();
    }

    long work() {
        return work;
    }

    /** Cuts along the edges of the count limits, so that every box is wholly on one side of each. */
    private List<Envelope> zonesOf(Envelope root) {
        List<Envelope> zones = List.of(root);
        for (CountLimit limit : prices.limits()) {
            List<Envelope> cut = new ArrayList<>();
            for (Envelope zone : zones) {
                Envelope in = zone.intersection(limit.box());
                Stream.of(
                                in,
                                new Envelope(zone.getMinX(), in.getMinX(), zone.getMinY(), zone.getMaxY()),
                                new Envelope(in.getMaxX(), zone.getMaxX(), zone.getMinY(), zone.getMaxY()),
                                new Envelope(in.getMinX(), in.getMaxX(), zone.getMinY(), in.getMinY()),
                                new Envelope(in.getMinX(), in.getMaxX(), in.getMaxY(), zone.getMaxY()))
                        .filter(part -> in.getArea() > 0 && part.getArea() > 0)
                        .forEach(cut::add);
                if (in.getArea() == 0) {
                    cut.add(zone);
                }
            }
            zones = cut;
        }
        return zones;
    }

    private static List<Envelope> quartersOf(Envelope box) {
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

    private List<Leaf> measure(List<Envelope> boxes, IntList runs) {
        List<Leaf> found = new ArrayList<>(boxes.size());
        for (Envelope box : boxes) {
            measure(box, runs).ifPresent(found::add);
        }
        return found;
    }

    /** Empty if no site is allowed in the box. */
    private Optional<Leaf> measure(Envelope whole, IntList runs) {
        Envelope box = whole.intersection(domain.bounds());
        if (box.isNull()) {
            return Optional.empty();
        }
        Coordinate middle = box.centre();
        double[] near = {middle.x, middle.y};
        boolean isOutside = domain.allowed().confine(near);
        if (middle.distance(new Coordinate(near[0], near[1])) > box.getDiameter() / 2 + blur) {
            return Optional.empty();
        }
        double[] centre = domain.shape().spotAt(middle.x, middle.y);
        double[] corners = new double[12];
        for (int k = 0; k < 4; k++) {
            double[] corner = domain.shape()
                    .spotAt(k % 2 == 0 ? box.getMinX() : box.getMaxX(), k < 2 ? box.getMinY() : box.getMaxY());
            for (int c = 0; c < 3; c++) {
                corners[3 * k + c] = corner[c] - centre[c];
            }
        }
        double bulge = domain.shape().bulge(box.getWidth(), box.getHeight());
        Savings.Limit limit = savings.of(centre, corners, bulge, runs);
        if (!isOutside && !prices.limits().isEmpty()) {
            near = besideLimits(whole, near);
            isOutside = domain.allowed().confine(near);
        }
        boolean isCentred = near[0] == middle.x && near[1] == middle.y && bulge == 0;
        double[] position = isCentred ? centre : domain.shape().spotAt(near[0], near[1]);
        Savings.Limit there = isCentred ? limit : savings.of(position, new double[3], 0, runs);
        TrialSite site = new TrialSite(
                near[0], near[1], position, isOutside ? new Coordinate(near[0], near[1]) : whole.centre());
        return Optional.of(new Leaf(
                whole,
                limit.inBox() + prices.bonus(whole.centre()),
                site,
                there.atCentre() + prices.bonus(site.zone()),
                200 + limit.work() + (isCentred ? 0 : there.work())));
    }

    /** A count limit presses sites against its box, so that is where a box beside it has its best one. */
    private double[] besideLimits(Envelope box, double[] middle) {
        double[] position = middle.clone();
        for (CountLimit limit : prices.limits()) {
            Envelope other = limit.box();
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
