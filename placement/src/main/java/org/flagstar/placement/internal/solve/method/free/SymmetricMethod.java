package org.flagstar.placement.internal.solve.method.free;

import java.util.OptionalInt;
import org.flagstar.placement.Symmetry;
import org.flagstar.placement.internal.Ranges;
import org.flagstar.placement.internal.continuous.area.SymmetricSpace;
import org.flagstar.placement.internal.continuous.area.SymmetryGroup;
import org.flagstar.placement.internal.continuous.bound.BoundTask;
import org.flagstar.placement.internal.continuous.bound.MomentBound;
import org.flagstar.placement.internal.geometry.region.DecimalGrid;
import org.flagstar.placement.internal.geometry.region.Frame;
import org.flagstar.placement.internal.geometry.region.Region;
import org.flagstar.placement.internal.geometry.region.RoundedSites;
import org.flagstar.placement.internal.geometry.region.Rounding;
import org.flagstar.placement.internal.optimise.LocalMinimum;
import org.flagstar.placement.internal.optimise.SearchSpace;

/**
 * Solves the continuous p-median problem in a rectangle, for sites that have a symmetry, also when rounded. The
 * search's variables are one site of each orbit of the symmetry group.
 */
public record SymmetricMethod(Region region, int count, SymmetryGroup group) implements FreeSitesMethod {
    /**
     * The most decimals that are added to put the centre on the grid. More prints digits that a double may not hold.
     */
    private static final int MAX_EXTRA_DECIMALS = 6;

    public SymmetricMethod(Region region, int count, Symmetry symmetry) {
        this(region, count, groupOf(symmetry, region.frame().transposed()));
    }

    private static SymmetryGroup groupOf(Symmetry symmetry, boolean isTransposed) {
        return switch (symmetry) {
            case LEFT_RIGHT -> isTransposed ? SymmetryGroup.MIRROR_Y : SymmetryGroup.MIRROR_X;
            case TOP_BOTTOM -> isTransposed ? SymmetryGroup.MIRROR_X : SymmetryGroup.MIRROR_Y;
            case BOTH -> SymmetryGroup.MIRROR_BOTH;
            case HALF_TURN -> SymmetryGroup.HALF_TURN;
        };
    }

    @Override
    public long estimatedBytes() {
        return count * AreaMethod.BYTES_PER_SITE;
    }

    @Override
    public SearchSpace space() {
        return new SymmetricSpace(
                1, region.bounds().minExtent() / region.frame().unit(), count, group);
    }

    @Override
    public double meanDistance(double value) {
        return region.meanDistance(value);
    }

    @Override
    public double[] sites(double[] variables) {
        return region.frame().toCaller(group.points(variables));
    }

    /** Returns enough decimals for the rectangle's centre too, without which rounded sites cannot mirror each other. */
    private int enoughDecimals() {
        int decimals = Rounding.decimalsFor(region, count);
        int most = Math.min(Ranges.MAX_DECIMALS, decimals + MAX_EXTRA_DECIMALS);
        Frame frame = region.frame();
        while (decimals < most && !new DecimalGrid(decimals).contains(frame.centreX(), frame.centreY())) {
            decimals++;
        }
        return decimals;
    }

    /** Rounds the low side of each mirror and reflects that, as a tie might round the two sides apart. */
    @Override
    public RoundedSites round(LocalMinimum best, OptionalInt wanted) {
        int decimals = wanted.orElse(enoughDecimals());
        Frame frame = region.frame();
        DecimalGrid grid = new DecimalGrid(decimals);
        double[] offsets = new Frame(0, 0, frame.unit(), frame.transposed()).toCaller(group.points(best.variables()));
        double[] xy = new double[offsets.length];
        for (int i = 0; i < xy.length; i++) {
            double centre = i % 2 == 0 ? frame.centreX() : frame.centreY();
            double low = grid.round(centre - Math.abs(offsets[i]));
            xy[i] = offsets[i] > 0 ? 2 * centre - low : low;
        }
        return new RoundedSites(Rounding.inside(region, xy, decimals), decimals);
    }

    /** The bound is for all arrangements, with or without the symmetry. */
    @Override
    public BoundTask boundTask(LocalMinimum best) {
        return BoundTask.ofArea(region.outline(), group.points(best.variables()), new double[0], best.value());
    }

    @Override
    public boolean isWorthProving(double mean) {
        return !MomentBound.isTight(region, count, mean);
    }
}
