package org.flagstar.gis.internal.result;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.flagstar.gis.Feature;
import org.flagstar.gis.Layer;
import org.flagstar.gis.internal.job.sites.GivenSites;
import org.flagstar.gis.internal.job.sites.JobPart;
import org.flagstar.gis.internal.job.sites.NamedRows;
import org.flagstar.gis.internal.job.sites.SiteList;
import org.flagstar.placement.internal.model.Distance;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.optimise.Workers;
import org.flagstar.placement.internal.solve.Solution;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;

/**
 * The one rule for what a person sees a site called, in the summary, on a map, in a report and in KML and GPX. Joins and
 * JSON use the ids of {@link SiteList} instead.
 *
 * <p>A candidate, a fixed site and a scored one alike have their value in the label column. Failing that, they have the
 * {@linkplain GivenSites#nameOf name that their file gives them}. A site without a label also gets that of its feature or
 * of the nearest demand point, as in "near Dayton".
 */
public final class SiteNames {
    /** A site within this fraction of the mean distance from a demand point is at that point, not "near" it. */
    private static final double SAME_PLACE = 1e-3;

    private static final Pattern BARE_NUMBER = Pattern.compile("\\d+");

    /**
     * The two parts of a site's name, either of which may be empty.
     *
     * @param own from the site's own file
     * @param locality from its feature, or from the demand next to it
     * @param isNumber whether {@code own} only spells out a number, as in "candidate 7"
     */
    public record Name(String own, String locality, boolean isNumber) {
        public boolean hasWords() {
            return !locality.isEmpty() || (!own.isEmpty() && !isNumber);
        }

        public String text() {
            return own + (own.isEmpty() || locality.isEmpty() ? "" : ", ") + locality;
        }
    }

    private final Result result;
    private final JobContext context;
    private final @Nullable String label;
    private final Map<Coordinate, Integer> scoredRows;

    /**
     * Prepares the names of a result's sites.
     *
     * @param label the column that names the sites; null for the names that their files give them
     */
    public SiteNames(Result result, @Nullable String label) {
        this.result = result;
        this.context = result.context();
        this.label = label;
        scoredRows = result.isByFeature() ? result.scored().rowsByPoint() : Map.of();
    }

    /** The names of a part's first so many sites, of which the new ones come before the fixed. */
    public List<Name> of(JobPart part, Solution solution, int most) {
        Sites all = solution.sites().plus(solution.problem().fixed()).where(site -> site < most);
        int[] fixedRows = context.fixed().rowsOf(solution, result.isScored());
        List<String> localities = localities(part, solution, all);
        return new LazyList<>(all.count(), site -> {
            int scoredRow = site >= solution.sites().count() || !result.isScored()
                    ? -1
                    : result.isByFeature() ? scoredRows.getOrDefault(all.point(site), -1) : site;
            return nameOf(
                    fixedRows[site], scoredRow, result.hasNamedSites() ? all.number(site) : -1, localities.get(site));
        });
    }

    /** Each row or number is -1 if the site is not in that file or list. */
    private Name nameOf(int fixedRow, int scoredRow, int number, String locality) {
        GivenSites fixed = context.fixed();
        GivenSites scored = result.scored();
        GivenSites candidates = context.sites().candidates();
        int candidateRow = context.sites().candidateRow(number);
        String labelled = firstOf(
                labelOf(fixed.layer(), fixedRow),
                labelOf(scored.layer(), scoredRow),
                labelOf(candidates.layer(), candidateRow));
        if (!labelled.isEmpty()) {
            return new Name(labelled, "", false);
        }
        // A list of ids that picks some candidates says less than the candidates' own file does.
        String id = number < 0 ? "" : context.sites().names().get(number);
        String name = Stream.of(fixed.nameOf(fixedRow), candidates.nameOf(candidateRow), scored.nameOf(scoredRow))
                .filter(given -> !given.isEmpty() && !given.equals(id))
                .findFirst()
                .orElse(id);
        // A bare number would be mistaken for the site's number in the result.
        String kind = fixedRow >= 0 ? "fixed site " : number >= 0 ? "candidate " : "site ";
        boolean isNumber = BARE_NUMBER.matcher(name).matches();
        return new Name(isNumber ? kind + name : name, locality, isNumber);
    }

    /** For each site, the label of its feature, or else of the row of the demand that lies nearest to it. */
    private List<String> localities(JobPart part, Solution solution, Sites sites) {
        if (part.feature().isPresent()) {
            return Collections.nCopies(
                    sites.count(),
                    labelOf(context.referenceLayer(), part.feature().get()));
        }
        Layer rows = context.demand().rows().orElse(null);
        if (label == null || rows == null || NamedRows.columnCalled(label, rows).isEmpty() || !result.isMappable()) {
            return Collections.nCopies(sites.count(), "");
        }
        double[] points = context.demand().rowCentres().xy();
        Distance.Matches nearest = context.straightDistance().nearest(sites.xy(), Sites.at(points), Workers.serial());
        double close = context.isStraight() ? SAME_PLACE * solution.score().meanDistance() : 0;
        return new LazyList<>(sites.count(), site -> {
            String name = labelOf(rows, nearest.sites()[site]);
            return name.isEmpty() || nearest.distances()[site] <= close ? name : "near " + name;
        });
    }

    private String labelOf(Layer layer, int row) {
        return row < 0 || label == null ? "" : labelOf(layer, layer.features().get(row));
    }

    private String labelOf(Layer layer, Feature row) {
        OptionalInt column = label == null ? OptionalInt.empty() : NamedRows.columnCalled(label, layer);
        return column.isEmpty() ? "" : NamedRows.nameIn(row, column.getAsInt());
    }

    private static String firstOf(String... names) {
        return Arrays.stream(names).filter(name -> !name.isEmpty()).findFirst().orElse("");
    }
}
