package org.flagstar.placement.internal.continuous.density;

import java.util.Arrays;
import org.flagstar.placement.internal.geometry.density.Meter;
import org.flagstar.placement.internal.geometry.density.Sketch;
import org.flagstar.placement.internal.geometry.mesh.MovingVoronoi;
import org.flagstar.placement.internal.geometry.outline.SiteOrder;
import org.flagstar.placement.internal.optimise.Workers;

/** The integral over the Voronoi cells. It writes the figures of the fixed sites too. */
public final class NearestIntegral implements Integral {
    /** The sites are cut into so many runs for the threads. Each site's sums are its own, so that changes no result. */
    private static final int RUNS = 16;

    private final Workers workers;
    private final MovingVoronoi voronoi;
    private final Meter[] meters;
    private final double[] xy;

    public NearestIntegral(SiteOrder sites, Workers workers) {
        this.workers = workers;
        voronoi = new MovingVoronoi(sites.total(), sites.radius(), workers);
        meters = new Meter[Math.min(RUNS, sites.total())];
        xy = sites.withFixed(new double[2 * sites.free()]);
    }

    /** Begins a descent that owes nothing to the last. */
    public void begin(Sketch sketch) {
        Arrays.setAll(meters, run -> sketch.meters().get());
        voronoi.forget();
    }

    @Override
    public double at(double[] free, double[] costs, double[] slopes, double[] stiffnesses) {
        System.arraycopy(free, 0, xy, 0, free.length);
        if (!voronoi.moveTo(xy)) {
            return Double.POSITIVE_INFINITY;
        }
        workers.forEach(meters.length, run -> {
            Meter meter = meters[run];
            int end = (int) ((run + 1L) * costs.length / meters.length);
            for (int site = (int) ((long) run * costs.length / meters.length); site < end; site++) {
                meter.measure(voronoi.mesh(), voronoi.circles(), site);
                costs[site] = meter.cost;
                slopes[2 * site] = meter.slopeX;
                slopes[2 * site + 1] = meter.slopeY;
                stiffnesses[site] = meter.stiffness;
            }
        });
        double sum = 0;
        for (double cost : costs) {
            sum += cost;
        }
        return Double.isFinite(sum) ? sum : Double.POSITIVE_INFINITY;
    }
}
