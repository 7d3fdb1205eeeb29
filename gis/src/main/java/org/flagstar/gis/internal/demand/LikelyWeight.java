package org.flagstar.gis.internal.demand;

import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.flagstar.gis.InputException;
import org.flagstar.gis.Layer;
import org.flagstar.gis.internal.format.csv.TotalsRow;
import org.flagstar.gis.internal.format.csv.WeightColumn;
import org.flagstar.gis.internal.text.Words;
import org.flagstar.placement.Note;
import org.flagstar.placement.NoteCode;
import org.jspecify.annotations.Nullable;

/** Points out a column that looks like weights, where none was named. */
final class LikelyWeight {
    private static final Pattern NAME = Pattern.compile(
            "(?i)w|wt|wgt|(.*[^a-z])?(weights?|demand|(tot|total)?pop|population|people|persons|inhabitants|residents|households|customers|clients|patients|pupils|students|employees|jobs|orders|deliveries|parcels|visits|trips|calls|cases|sales|revenue|volume|quantity|qty|units|tonnes|tons|count|einwohner(zahl)?|gewicht|bevölkerung|habitants|poids|habitantes|poblaci[oó]n|popula[cç][aã]o|abitanti|popolazione|inwoners|peso)([^a-z].*)?");
    private static final Pattern IDENTIFIER = Pattern.compile("(?i).*[^a-z](id|code|no|rank|year|class)");
    private static final Pattern AMOUNT = Pattern.compile("\\d[\\d.,' eE+]*");
    private static final int SAMPLE_ROWS = 100;

    private LikelyWeight() {}

    static void remarkOn(Layer points, String noun, @Nullable String load, Consumer<Note> notes) {
        for (int column = 0; column < points.fields().size(); column++) {
            String name = points.fields().get(column).name();
            if (!name.equalsIgnoreCase(load)
                    && NAME.matcher(name).matches()
                    && !IDENTIFIER.matcher(name).matches()
                    && hasAmounts(points, column)) {
                notes.accept(NoteCode.UNWEIGHTED
                        .note(
                                "every " + noun + " has the weight 1; the column {} could be named as the weight",
                                Words.shorten(name))
                        .at(points.source()));
                remarkOnTotal(points, name, notes);
                return;
            }
        }
    }

    private static boolean hasAmounts(Layer points, int column) {
        return points.features().stream()
                .limit(SAMPLE_ROWS)
                .map(feature -> feature.values().get(column))
                .anyMatch(value -> value != null
                        && AMOUNT.matcher(Words.spell(value).strip()).matches());
    }

    private static void remarkOnTotal(Layer points, String name, Consumer<Note> notes) {
        try {
            TotalsRow.remarkOn(points, WeightColumn.read(points, name, note -> {}), notes);
        } catch (InputException notWeights) {
            // The column is not used, so its faults are none of the job's.
        }
    }
}
