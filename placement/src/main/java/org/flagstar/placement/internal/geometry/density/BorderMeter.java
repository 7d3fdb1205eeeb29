package org.flagstar.placement.internal.geometry.density;

import org.flagstar.placement.internal.geometry.RingGeometry;
import org.jspecify.annotations.Nullable;

/** Measures one of some {@link ConvexCells} at a time, and the density along each of its borders. Not thread-safe. */
public final class BorderMeter implements Integrand {
    /** A vertex that is no farther from a border was put there by clipping. */
    private static final double ON_BORDER = 1e-13;

    private final TreeMeter inside;
    private final Territory walker;
    private boolean hasDistances;
    private double[] borders = {};
    private Stretches stretches = (border, ax, ay, bx, by, weight) -> {};
    private long work;

    /** Hears of each stretch of a border. Its weight is its length times the density, and is negative where it runs back. */
    public interface Stretches {
        void add(int border, double ax, double ay, double bx, double by, double weight);
    }

    /** Weights are exact. Away from the borders, distances are summed over about so many lumps in all. */
    public BorderMeter(Density density, long lumps) {
        inside = new TreeMeter(density.root(), Sketch.squaredGrain(density.root(), lumps));
        walker = new Territory(density.root(), this);
    }

    public void measure(ConvexCells cells, int site, boolean withDistances, Stretches along) {
        hasDistances = withDistances;
        stretches = along;
        borders = cells.borders(site);
        inside.clear();
        walker.walk(cells, site);
    }

    public double weight() {
        return inside.weight;
    }

    /** The integral of the distance, its gradient in the site's x and y, and the integral of one over the distance. */
    public double[] distanceSums() {
        return new double[] {inside.cost, inside.slopeX, inside.slopeY, inside.stiffness};
    }

    /** How many lumps and edges it has looked at since this was last asked. */
    public long takeWork() {
        long done = work;
        work = 0;
        return done;
    }

    @Override
    public boolean takes(Lump lump, Territory territory, int crossing) {
        work++;
        if (crossing == 0 && !hasDistances) {
            inside.weight += lump.weight;
            return true;
        }
        return crossing == 0 && inside.takes(lump, territory, 0);
    }

    @Override
    public void addRing(double[] ring, int length, double density, @Nullable Shape shape, Territory territory) {
        work += length;
        if (hasDistances) {
            inside.addRing(ring, length, density, shape, territory);
        } else {
            inside.weight += density * RingGeometry.area(ring, length);
        }
        for (int at = 0; at < borders.length; at += 4) {
            boolean wasOn = isOn(at, ring, length - 2);
            for (int a = length - 2, b = 0; b < length; a = b, b += 2) {
                boolean isOn = isOn(at, ring, b);
                if (isOn && wasOn) {
                    double along =
                            (ring[b + 1] - ring[a + 1]) * borders[at + 2] - (ring[b] - ring[a]) * borders[at + 3];
                    stretches.add(at / 4, ring[a], ring[a + 1], ring[b], ring[b + 1], density * along);
                }
                wasOn = isOn;
            }
        }
    }

    private boolean isOn(int at, double[] ring, int vertex) {
        return Math.abs((ring[vertex] - borders[at]) * borders[at + 2]
                        + (ring[vertex + 1] - borders[at + 1]) * borders[at + 3])
                < ON_BORDER;
    }
}
