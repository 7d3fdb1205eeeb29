package org.flagstar.gis.internal.demand;

import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Consumer;
import org.flagstar.gis.Layer;
import org.flagstar.gis.internal.text.Rounded;
import org.flagstar.placement.Note;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.internal.geometry.region.MappedRegion;
import org.flagstar.placement.internal.model.AreaDemand;
import org.flagstar.placement.internal.model.Choice;
import org.flagstar.placement.internal.model.DemandModel;
import org.flagstar.placement.internal.solve.Solution;

/** Every spot of the region, all alike. */
public final class EvenDemand implements DemandSource, LoadedDemand {
    public static final EvenDemand INSTANCE = new EvenDemand();

    private static final double TOLERATED_SCALE_ERROR = 0.01;

    private EvenDemand() {}

    @Override
    public Optional<Layer> layer() {
        return Optional.empty();
    }

    @Override
    public LoadedDemand load(Loading loading) {
        return this;
    }

    @Override
    public Set<Choice> choices() {
        return Set.of();
    }

    @Override
    public Optional<String> source() {
        return Optional.empty();
    }

    @Override
    public DemandModel in(Optional<MappedRegion> region) {
        return new AreaDemand(region.orElseThrow());
    }

    @Override
    public double rounded(double area) {
        return Rounded.asMeasured(area);
    }

    @Override
    public void remarkOnScored(Solution solution, Consumer<Note> notes) {
        double error = solution.assignment().map().scaleError();
        if (error > TOLERATED_SCALE_ERROR) {
            notes.accept(NoteCode.DISTORTION.note(
                    "is so large that distances on one flat map of it err by up to {}%",
                    Rounded.toDigits(100 * error, 3).toPlainString()));
        }
    }

    @Override
    public void remarkOnPlaced(Solution solution, OptionalInt decimals, Consumer<Note> notes) {
        remarkOnScored(solution, notes);
        if (decimals.isPresent() && hasRepeats(solution.sites().xy())) {
            notes.accept(NoteCode.REPEATED_POINTS.note(
                    "some points are the same at {} decimals; give them more places", decimals.getAsInt()));
        }
    }

    /** In reading order, equal points are neighbours. */
    private static boolean hasRepeats(double[] xy) {
        for (int at = 2; at < xy.length; at += 2) {
            if (xy[at] == xy[at - 2] && xy[at + 1] == xy[at - 1]) {
                return true;
            }
        }
        return false;
    }
}
