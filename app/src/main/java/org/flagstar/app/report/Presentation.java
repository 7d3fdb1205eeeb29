package org.flagstar.app.report;

import java.util.List;
import java.util.stream.Stream;
import org.flagstar.gis.Field;
import org.flagstar.gis.InputException;
import org.flagstar.gis.Layer;
import org.flagstar.gis.internal.layer.Places;
import org.flagstar.gis.internal.sites.NamedRows;
import org.flagstar.gis.internal.sites.RegionSource;
import org.flagstar.gis.internal.solve.LayerJob;
import org.flagstar.gis.internal.text.Words;
import org.flagstar.placement.NoteCode;
import org.jspecify.annotations.Nullable;

/**
 * How pictures and reports speak of a result. It has no say in the search.
 *
 * @param title null for one that counts the sites
 * @param label the column that names the sites, if any
 * @param weight the column that the demand is weighted by, if any
 * @param travel car, bike or foot, which matters only along roads
 */
public record Presentation(
        @Nullable String title,
        @Nullable String label,
        @Nullable String weight,
        String travel) {
    public static final Presentation PLAIN = new Presentation(null, null, null, "car");

    /** Refuses a label that is a column of none of the files that could name a site. Takes the points to score, if any. */
    public void requireLabelIn(LayerJob job, @Nullable Layer scored) throws InputException {
        String column = label;
        if (column == null) {
            return;
        }
        NamedRows candidates = job.sites().candidates();
        List<Layer> layers = Stream.of(
                        Stream.ofNullable(candidates == null ? null : candidates.layer()),
                        Stream.ofNullable(scored),
                        Stream.ofNullable(job.sites().fixed()),
                        job.demand().layer().stream().filter(Places::areIn),
                        job.region().frame().stream().filter(frame -> job.region() instanceof RegionSource.EachFeature))
                .flatMap(some -> some)
                .toList();
        if (layers.stream()
                .allMatch(layer -> NamedRows.columnCalled(column, layer).isEmpty())) {
            List<String> known = layers.stream()
                    .flatMap(layer -> layer.fields().stream())
                    .map(Field::name)
                    .distinct()
                    .toList();
            throw new InputException(NoteCode.NO_MATCH.note(
                    "no file of sites or of demand has a column {} to label the sites with{}",
                    Words.quote(column),
                    known.isEmpty() ? "" : "; there are " + Words.list(Words.closestFirst(known, column))));
        }
    }
}
