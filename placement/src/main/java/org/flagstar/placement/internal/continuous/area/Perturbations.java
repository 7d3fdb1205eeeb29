package org.flagstar.placement.internal.continuous.area;

import org.flagstar.placement.internal.optimise.Rng;

/** Disturbances that are just large enough to lead from one local minimum to another. */
public final class Perturbations {
    /** A moved point goes to the worst served of this many random positions. */
    private static final int SPOTS_TRIED = 8;

    /** Writes a random position of the region into an array. */
    public interface Sampler {
        void sample(Rng rng, double[] xy, int at);
    }

    private final Sampler region;
    private final double spacing;

    public Perturbations(Sampler region, double spacing) {
        this.region = region;
        this.spacing = spacing;
    }

    /** Points may end up outside the region. */
    public double[] perturb(double[] from, Rng rng) {
        double[] xy = from.clone();
        double choice = rng.unit();
        if (choice < 0.4) {
            relocate(xy, rng);
        } else if (choice < 0.6) {
            shakePatch(xy, rng);
        } else if (choice < 0.9) {
            slideBand(xy, rng);
        } else {
            turnPatch(xy, rng);
        }
        return xy;
    }

    /** Takes a point from where they crowd to where they are scarce. */
    private void relocate(double[] xy, Rng rng) {
        int moved = 0;
        double tightest = Double.POSITIVE_INFINITY;
        for (int i = 1 + rng.below(4); i > 0; i--) {
            int point = 2 * rng.below(xy.length / 2);
            double room = squaredGap(xy, xy[point], xy[point + 1], point);
            if (room < tightest) {
                tightest = room;
                moved = point;
            }
        }
        double[] target = {xy[moved], xy[moved + 1]};
        double[] position = new double[2];
        double widest = 0;
        for (int i = 0; i < SPOTS_TRIED; i++) {
            region.sample(rng, position, 0);
            double room = squaredGap(xy, position[0], position[1], -1);
            if (room > widest) {
                widest = room;
                System.arraycopy(position, 0, target, 0, 2);
            }
        }
        System.arraycopy(target, 0, xy, moved, 2);
    }

    private static double squaredGap(double[] xy, double x, double y, int ignored) {
        double least = Double.POSITIVE_INFINITY;
        for (int i = 0; i < xy.length; i += 2) {
            double squared = squaredDistance(xy, i, x, y);
            if (squared < least && i != ignored) {
                least = squared;
            }
        }
        return least;
    }

    private static double squaredDistance(double[] xy, int i, double x, double y) {
        return (xy[i] - x) * (xy[i] - x) + (xy[i + 1] - y) * (xy[i + 1] - y);
    }

    private void shakePatch(double[] xy, Rng rng) {
        int centre = 2 * rng.below(xy.length / 2);
        double x = xy[centre];
        double y = xy[centre + 1];
        double radius = spacing * rng.between(1.2, 3);
        double amount = spacing * rng.between(0.4, 0.8);
        for (int i = 0; i < xy.length; i += 2) {
            if (squaredDistance(xy, i, x, y) < radius * radius) {
                xy[i] += rng.between(-amount, amount);
                xy[i + 1] += rng.between(-amount, amount);
            }
        }
    }

    /** Slides a strip along a row of neighbours, which is how dislocations travel. */
    private void slideBand(double[] xy, Rng rng) {
        int centre = 2 * rng.below(xy.length / 2);
        double x = xy[centre];
        double y = xy[centre + 1];
        double[] unit = towardsNeighbour(xy, centre, rng);
        double width = spacing * (rng.chance(0.5) ? 0.5 : rng.between(1, 4));
        double shift = spacing * rng.between(0.5, 1.1);
        double behind = rng.chance(0.5) ? Double.POSITIVE_INFINITY : spacing * rng.between(0, 4);
        for (int i = 0; i < xy.length; i += 2) {
            double along = (xy[i] - x) * unit[0] + (xy[i + 1] - y) * unit[1];
            double aside = (xy[i + 1] - y) * unit[0] - (xy[i] - x) * unit[1];
            if (aside > -0.5 * spacing && aside < width && along > -behind) {
                xy[i] += shift * unit[0];
                xy[i + 1] += shift * unit[1];
            }
        }
    }

    /** The direction from a point to the other one that is nearest to a random position beside it. */
    private double[] towardsNeighbour(double[] xy, int point, Rng rng) {
        double x = xy[point] + spacing * rng.between(-1, 1);
        double y = xy[point + 1] + spacing * rng.between(-1, 1);
        double least = squaredGap(xy, x, y, point);
        for (int i = 0; i < xy.length; i += 2) {
            if (i != point && squaredDistance(xy, i, x, y) == least) {
                double length = Math.sqrt(squaredDistance(xy, i, xy[point], xy[point + 1]));
                return new double[] {(xy[i] - xy[point]) / length, (xy[i + 1] - xy[point + 1]) / length};
            }
        }
        return new double[] {1, 0};
    }

    private void turnPatch(double[] xy, Rng rng) {
        double[] centre = new double[2];
        region.sample(rng, centre, 0);
        double radius = spacing * rng.between(1.2, 3);
        // From the tangent of half the angle, which needs no trigonometry: 17 to 44 degrees either way.
        double t = rng.between(0.15, 0.4) * (rng.chance(0.5) ? 1 : -1);
        double cos = (1 - t * t) / (1 + t * t);
        double sin = 2 * t / (1 + t * t);
        for (int i = 0; i < xy.length; i += 2) {
            if (squaredDistance(xy, i, centre[0], centre[1]) < radius * radius) {
                double dx = xy[i] - centre[0];
                double dy = xy[i + 1] - centre[1];
                xy[i] = centre[0] + cos * dx - sin * dy;
                xy[i + 1] = centre[1] + sin * dx + cos * dy;
            }
        }
    }
}
