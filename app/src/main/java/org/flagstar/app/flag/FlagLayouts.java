package org.flagstar.app.flag;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.flagstar.drawing.Flag;
import org.flagstar.drawing.Rows;
import org.flagstar.placement.Monitor;
import org.flagstar.placement.Placement;
import org.flagstar.placement.Placer;
import org.flagstar.placement.Progress;
import org.flagstar.placement.Symmetry;

/** Works out the layouts for one number of stars, under the eye of a monitor. */
public final class FlagLayouts {
    /** The stronger symmetry first, so that it wins a tie. */
    public static final List<Symmetry> MIRRORS = List.of(Symmetry.BOTH, Symmetry.LEFT_RIGHT, Symmetry.TOP_BOTTOM);

    /** Scores that differ by less than this share differ by rounding. */
    private static final double TIE = 1e-8;

    private final int count;
    private final Placer placer;
    private final Monitor monitor;
    private boolean complete = true;

    /** Takes a placer for the count's {@link Flag#canton}, without a symmetry. */
    public FlagLayouts(int count, Placer placer, Monitor monitor) {
        this.count = count;
        this.placer = placer;
        this.monitor = monitor;
    }

    public FlagLayout best() {
        return new FlagLayout("best", search(placer, monitor), null, null);
    }

    /** The best that has one of these symmetries. */
    public FlagLayout symmetric(List<Symmetry> symmetries) {
        FlagLayout best = symmetric(symmetries, 0);
        for (int i = 1; i < symmetries.size() && goesOn(); i++) {
            FlagLayout next = symmetric(symmetries, i);
            best = next.meanDistance() < best.meanDistance() * (1 - TIE) ? next : best;
        }
        return best;
    }

    /** Every traditional pattern that fits, the best first. */
    public List<FlagLayout> traditional() {
        List<FlagLayout> layouts = new ArrayList<>();
        for (Rows rows : Rows.traditional(count)) {
            if (layouts.isEmpty() || goesOn()) {
                layouts.add(new FlagLayout("rows", Flag.inRows(rows), null, rows));
            }
        }
        layouts.sort(Comparator.comparingDouble(FlagLayout::meanDistance));
        return layouts;
    }

    public Optional<FlagLayout> historical() {
        Rows rows = Rows.historical(count).orElse(null);
        return Flag.historical(count).map(flag -> new FlagLayout("historical", flag, null, rows));
    }

    public static FlagLayout own(Rows rows) {
        return new FlagLayout("own", Flag.inRows(rows), null, rows);
    }

    /** False if the monitor cut any work short. */
    public boolean isComplete() {
        return complete;
    }

    private boolean goesOn() {
        complete &= !monitor.shouldStop();
        return complete;
    }

    private FlagLayout symmetric(List<Symmetry> symmetries, int index) {
        Monitor share = new Monitor() {
            @Override
            public void onProgress(Progress progress) {
                monitor.onProgress(Progress.of(
                        (index + progress.fraction()) / symmetries.size(),
                        progress.meanDistance(),
                        progress.gap(),
                        progress::points));
            }

            @Override
            public boolean shouldStop() {
                return monitor.shouldStop();
            }
        };
        Symmetry symmetry = symmetries.get(index);
        return new FlagLayout("symmetric", search(placer.withSymmetry(symmetry), share), symmetry, null);
    }

    private Flag search(Placer searcher, Monitor watcher) {
        Placement placement = searcher.place(count, watcher);
        complete &= placement.isComplete();
        return Flag.of(placement.points());
    }
}
