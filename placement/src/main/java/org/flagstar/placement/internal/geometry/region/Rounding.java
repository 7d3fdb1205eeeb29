package org.flagstar.placement.internal.geometry.region;

import java.math.BigDecimal;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.internal.Ranges;

/** Turns the search's points into the ones that are handed out: on a decimal grid, and exactly inside the region. */
public final class Rounding {
    /** How many grid steps a point may go in any direction to get inside. */
    private static final int NEARBY = 3;

    /** From the tip of a spike it may go farther, up to this share of the region's size. */
    private static final double DEEPEST = 1e-4;

    private final Region region;

    private final DecimalGrid grid;

    private Rounding(Region region, int decimals) {
        this.region = region;

        grid = new DecimalGrid(decimals);
    }

    /**
     * Enough decimals for a grid a million times finer than the detail: at a free minimum the cost of rounding is of
     * second order, about 1e-12 of the score. A point held by the boundary costs at first order, and gets three more.
     */
    public static int decimalsFor(Region region, int count) {
        BigDecimal detail = new BigDecimal(region.detail(count));
        int leadingPlace = detail.precision() - detail.scale() - 1;
        return Math.min(Ranges.MAX_DECIMALS, Math.max(0, (region.isRectangle() ? 6 : 9) - leadingPlace));
    }

    /** Takes points that lie in or just beside the region, and keeps their order. */
    public static double[] inside(Region region, double[] xy, int decimals) {
        Rounding rounding = new Rounding(region, decimals);
        double[] rounded = new double[xy.length];
        for (int at = 0; at < xy.length; at += 2) {
            if (!rounding.tryAt(xy[at], xy[at + 1], rounded, at)
                    && !rounding.tryNearby(xy[at], xy[at + 1], rounded, at)) {
                throw NoteCode.TOO_COARSE.refusal(
                        "rounding to {} decimal" + (decimals == 1 ? "" : "s")
                                + " is too coarse to keep every point in the region; give more",
                        decimals);
            }
        }
        return rounded;
    }

    private boolean tryAt(double x, double y, double[] out, int at) {
        out[at] = grid.round(x);
        out[at + 1] = grid.round(y);
        return region.covers(out[at], out[at + 1]);
    }

    private boolean tryNearby(double x, double y, double[] out, int at) {
        double step = Math.max(grid.step(), Math.ulp(Math.max(Math.abs(x), Math.abs(y))));
        double least = Double.POSITIVE_INFINITY;
        double[] position = new double[2];
        for (int i = -NEARBY; i <= NEARBY; i++) {
            for (int j = -NEARBY; j <= NEARBY; j++) {
                if (tryAt(x + i * step, y + j * step, position, 0)) {
                    double squared = (position[0] - x) * (position[0] - x) + (position[1] - y) * (position[1] - y);
                    if (squared < least) {
                        least = squared;
                        System.arraycopy(position, 0, out, at, 2);
                    }
                }
            }
        }
        return least < Double.POSITIVE_INFINITY || tryDeeper(x, y, step, out, at);
    }

    private boolean tryDeeper(double x, double y, double step, double[] out, int at) {
        Frame frame = region.frame();
        double[] inner = frame.toEngine(new double[] {x, y});
        double[] inwards = region.outline().inwards(inner[0], inner[1]);
        for (double depth = NEARBY * step / frame.unit(); depth <= DEEPEST; depth *= 1.25) {
            double[] position =
                    frame.toCaller(new double[] {inner[0] + depth * inwards[0], inner[1] + depth * inwards[1]});
            if (tryAt(position[0], position[1], out, at)) {
                return true;
            }
        }
        return false;
    }
}
