package org.flagstar.placement.internal.continuous.weber;

import org.flagstar.placement.internal.geometry.AllowedArea;

/**
 * The geometric median in the plane. Not thread-safe.
 *
 * <p>Newton steps are taken where they help. The safe step bounds every distance by Weiszfeld's parabola except that of
 * the member which pulls hardest, whose cone is kept as it is. That sum has a closed-form least point, which is the
 * member itself just when the others' pull is no more than its weight. So a site lands exactly on a demand point that is
 * best, and leaves one that is not (Vardi and Zhang, 2000, give the latter case).
 */
public final class PlaneMedian implements Median {
    private static final int MOST_STEPS = 200;

    /** The relative rounding error of a sum of distances. */
    private static final double NOISE = 1e-14;

    private final AllowedArea allowed;
    private final double[] position = new double[2];
    private Probe here = new Probe();
    private Probe there = new Probe();
    private long visits;

    /** The cost at a position, and the pull, stiffness and Hessian of the members that are not on it. */
    private static final class Probe {
        double x;
        double y;
        double cost;
        double weight;
        double radius;
        double pullX;
        double pullY;
        double stiffness;
        double xx;
        double xy;

        /** Where the member with the greatest weight over distance stands, and that ratio; 0 if it is on the position. */
        int strongest;

        double strength;
    }

    PlaneMedian(AllowedArea allowed) {
        this.allowed = allowed;
    }

    /**
     * Descends from (0, 0), which must be allowed, towards the median of some points.
     *
     * @param points the x, y and weight of each
     * @param tolerance it ends when a step gains less than this share of the cost
     */
    public static double[] of(double[] points, AllowedArea allowed, double tolerance) {
        Cluster cluster = new Cluster(0, 2);
        cluster.members = points;
        cluster.length = points.length;
        new PlaneMedian(allowed).settle(cluster, tolerance);
        return new double[] {cluster.x, cluster.y};
    }

    @Override
    public void confine(double[] site) {
        allowed.confine(site);
    }

    @Override
    public void measure(Cluster cluster) {
        cluster.measure();
        visits += cluster.size();
    }

    @Override
    public long takeVisits() {
        long taken = visits;
        visits = 0;
        return taken;
    }

    @Override
    public boolean settle(Cluster cluster, double tolerance) {
        probe(cluster, cluster.x, cluster.y, here);
        for (int step = 0; step < MOST_STEPS && here.cost > 0; step++) {
            double before = here.cost;
            double promise = newtonStep(cluster, tolerance);
            if (promise <= tolerance * before) {
                break;
            }
            if (Double.isNaN(promise) && !(safeStep(cluster) && before - here.cost > tolerance * before)) {
                break;
            }
        }
        boolean moved = here.x != cluster.x || here.y != cluster.y;
        cluster.x = here.x;
        cluster.y = here.y;
        cluster.cost = here.cost;
        cluster.weight = here.weight;
        cluster.radius = here.radius;
        return moved;
    }

    /** Returns what the step promised, having taken it if that was worth while; NaN if it is of no use here. */
    private double newtonStep(Cluster cluster, double tolerance) {
        double yy = here.stiffness - here.xx;
        double determinant = here.xx * yy - here.xy * here.xy;
        if (here.strength == 0 || !(determinant > 1e-9 * here.stiffness * here.stiffness)) {
            return Double.NaN;
        }
        double dx = (yy * here.pullX - here.xy * here.pullY) / determinant;
        double dy = (here.xx * here.pullY - here.xy * here.pullX) / determinant;
        double reach = cluster.members[here.strongest + 2] / here.strength;
        // A step as long as the way to a member that outpulls the rest crosses its kink, where the model is wrong.
        if (2 * here.strength > here.stiffness && 4 * (dx * dx + dy * dy) > reach * reach) {
            return Double.NaN;
        }
        double promise = 0.5 * (dx * here.pullX + dy * here.pullY);
        if (promise < tolerance * here.cost) {
            return promise;
        }
        boolean isHeld = aimAt(here.x + dx, here.y + dy);
        double most = here.cost * (isHeld || promise > NOISE * here.cost ? 1 - NOISE : 1 + NOISE);
        return accept(cluster, most) ? (promise > NOISE * here.cost ? promise : 0) : Double.NaN;
    }

    /** Also doubles the step for as long as that gains, as it is timid in a thin cluster and along a boundary. */
    private boolean safeStep(Cluster cluster) {
        double memberX = cluster.members[here.strongest];
        double memberY = cluster.members[here.strongest + 1];
        double memberWeight = cluster.members[here.strongest + 2];
        double fromX = here.x;
        double fromY = here.y;
        double stiffness = here.stiffness - here.strength;
        // The others' parabolas pull on the member's position with this force.
        double forceX = here.pullX - here.stiffness * (memberX - fromX);
        double forceY = here.pullY - here.stiffness * (memberY - fromY);
        double force = Math.sqrt(forceX * forceX + forceY * forceY);
        boolean lands = force <= memberWeight || !(stiffness > 0);
        double share = lands ? 0 : (1 - memberWeight / force) / stiffness;
        if (aimAt(memberX + share * forceX, memberY + share * forceY) && here.strength > 0) {
            // Only a round bowl has its least allowed position nearest to its bottom.
            aimAt(fromX + here.pullX / here.stiffness, fromY + here.pullY / here.stiffness);
            lands = false;
        }
        if (!accept(cluster, here.cost * (lands ? 1 + NOISE : 1))) {
            return false;
        }
        boolean gains = !lands;
        while (gains) {
            aimAt(2 * here.x - fromX, 2 * here.y - fromY);
            gains = accept(cluster, here.cost * (1 - NOISE));
        }
        return true;
    }

    private boolean aimAt(double x, double y) {
        position[0] = x;
        position[1] = y;
        return allowed.confine(position);
    }

    private boolean accept(Cluster cluster, double below) {
        if (position[0] == here.x && position[1] == here.y) {
            return false;
        }
        probe(cluster, position[0], position[1], there);
        if (!(there.cost < below)) {
            return false;
        }
        Probe left = here;
        here = there;
        there = left;
        return true;
    }

    private void probe(Cluster cluster, double x, double y, Probe probe) {
        double[] members = cluster.members;
        double cost = 0;
        double weight = 0;
        double radius = 0;
        double pullX = 0;
        double pullY = 0;
        double stiffness = 0;
        double xx = 0;
        double xy = 0;
        double strength = 0;
        int strongest = 0;
        int onSpot = -1;
        for (int at = 0; at < cluster.length; at += 3) {
            double dx = members[at] - x;
            double dy = members[at + 1] - y;
            double distance = Math.sqrt(dx * dx + dy * dy);
            weight += members[at + 2];
            if (distance == 0) {
                onSpot = at;
                continue;
            }
            double inverse = 1 / distance;
            double ratio = members[at + 2] * inverse;
            double bend = ratio * (dy * inverse);
            cost += members[at + 2] * distance;
            pullX += ratio * dx;
            pullY += ratio * dy;
            stiffness += ratio;
            xx += bend * (dy * inverse);
            xy -= bend * (dx * inverse);
            if (distance > radius) {
                radius = distance;
            }
            if (ratio > strength) {
                strength = ratio;
                strongest = at;
            }
        }
        visits += cluster.size() + 4;
        probe.x = x;
        probe.y = y;
        probe.cost = cost;
        probe.weight = weight;
        probe.radius = radius;
        probe.pullX = pullX;
        probe.pullY = pullY;
        probe.stiffness = stiffness;
        probe.xx = xx;
        probe.xy = xy;
        probe.strongest = onSpot >= 0 ? onSpot : strongest;
        probe.strength = onSpot >= 0 ? 0 : strength;
    }
}
