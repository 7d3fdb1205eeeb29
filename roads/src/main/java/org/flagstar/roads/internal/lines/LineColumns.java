package org.flagstar.roads.internal.lines;

import java.util.Arrays;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import org.flagstar.gis.InputException;
import org.flagstar.gis.Layer;
import org.flagstar.gis.internal.format.csv.TableRows;
import org.flagstar.gis.internal.format.csv.WeightColumn;
import org.flagstar.gis.internal.text.Words;
import org.flagstar.placement.Note;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.RefusalException;
import org.flagstar.roads.TravelMode;
import org.jspecify.annotations.Nullable;

/**
 * Where the speeds and the directions of lines come from. Immutable.
 *
 * @param speed in km/h, for the lines that have none in a column; 0 if it is not given
 */
public record LineColumns(
        double speed,
        @Nullable String speedColumn,
        @Nullable String oneWayColumn) {
    public static final LineColumns NONE = new LineColumns(0, null, null);

    // In km/h. Beyond these, a number is in another unit or stands for "unknown", as 999 does.
    private static final double MIN_SPEED = 0.1;
    private static final double MAX_SPEED = 500;

    /** The kmph of India and elsewhere is km/h. */
    private static final Pattern MPH = Pattern.compile("(?i)(?<!k)mph");

    private static final int WALKING_KMH = 5;
    private static final int CYCLING_KMH = 15;

    /** Refuses a speed that no road has. */
    public static double checkedSpeed(double kmh) {
        if (!(kmh >= MIN_SPEED && kmh <= MAX_SPEED)) {
            throw NoteCode.OUT_OF_RANGE.refusal(
                    "a speed must be from {} to {} km/h, not {}",
                    Words.plainText(MIN_SPEED),
                    Words.plainText(MAX_SPEED),
                    Words.plainText(kmh));
        }
        return kmh;
    }

    public boolean hasSpeed() {
        return speed > 0 || speedColumn != null;
    }

    Passage[] passages(Layer layer, Consumer<Note> notes) throws InputException {
        if (oneWayColumn != null) {
            return Passage.read(layer, oneWayColumn, notes);
        }
        Passage[] passages = new Passage[layer.features().size()];
        Arrays.fill(passages, Passage.BOTH);
        return passages;
    }

    /**
     * The speed of each feature in km/h. Where only lengths count, any will do.
     *
     * @param isRoad whether the feature at an index is travelled, and so needs one
     */
    double[] speeds(Layer layer, IntPredicate isRoad, TravelMode mode, boolean isTime, Consumer<Note> notes)
            throws InputException {
        double usual = hasSpeed() ? speed : mode == TravelMode.BIKE ? CYCLING_KMH : WALKING_KMH;
        if (mode != TravelMode.CAR) {
            notes.accept(NoteCode.ROADS_ASSUMED
                    .note(
                            "all its lines are taken as open to {}{}",
                            mode == TravelMode.BIKE ? "cyclists" : "walkers",
                            !isTime
                                    ? ""
                                    : speedColumn != null
                                            ? ", at the speeds in " + Words.quote(speedColumn)
                                            : ", at " + Words.plainText(usual) + " km/h")
                    .at(layer.source()));
        } else if (isTime && !hasSpeed()) {
            throw new InputException(
                    layer.source(),
                    NoteCode.NO_SPEED.note(
                            "is a layer of lines, which give no times by car; measure the distance, or give a speed in km/h or its column"));
        }
        double[] speeds = speedColumn == null ? new double[layer.features().size()] : read(layer, speedColumn, notes);
        for (int line = 0; line < speeds.length; line++) {
            speeds[line] = speeds[line] > 0 ? speeds[line] : usual;
            if (isRoad.test(line)) {
                check(layer, line, speeds[line]);
            }
        }
        return speeds;
    }

    private static double[] read(Layer layer, String column, Consumer<Note> notes) throws InputException {
        boolean isMph = MPH.matcher(column).find();
        double[] speeds = WeightColumn.readSpeeds(layer, column, isMph);
        if (isMph) {
            notes.accept(NoteCode.ROADS_ASSUMED
                    .note("the column {} is taken as miles an hour, by its name", Words.quote(column))
                    .at(layer.source()));
        }
        return speeds;
    }

    private static void check(Layer layer, int line, double kmh) throws InputException {
        try {
            checkedSpeed(kmh);
        } catch (RefusalException e) {
            throw new InputException(
                    TableRows.placeOf(layer, layer.features().get(line)),
                    kmh == 0
                            ? NoteCode.NO_SPEED.note(
                                    "its speed is empty or 0; fill it in, or add a number for such lines")
                            : e.note());
        }
    }
}
