package org.flagstar.placement.internal.solve.method.free;

import java.util.Optional;
import org.flagstar.placement.internal.continuous.weber.WeberTerms;
import org.flagstar.placement.internal.model.Embedding;
import org.flagstar.placement.internal.model.PointDemand;
import org.flagstar.placement.internal.model.Problem;

/** A method for free sites and weighted points. Its search has the {@link WeberTerms} of the problem's objective. */
public interface PointsMethod extends FreeSitesMethod {
    /** Returns the method for the plane or the ellipsoid, whichever the problem's distance needs. */
    static PointsMethod of(Problem problem, PointDemand points, int count) {
        Optional<Embedding> ellipsoid = problem.distance().straight().embed(points, problem.allowed());
        return ellipsoid.isPresent()
                ? new SurfaceWeberMethod(problem, points, count, ellipsoid.get())
                : new WeberMethod(problem, points, count);
    }

    /** The inverse of {@link #sites}. */
    double[] variables(double[] sites);
}
