package org.flagstar.gis.internal.result;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import org.flagstar.gis.internal.crs.Conversion;
import org.flagstar.placement.internal.geometry.region.Load;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.solve.Solution;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;

/** Lists a result's sites with the numbers and the {@link SiteNames names} that a map and a report show. */
public final class LabelledSites {
    /**
     * One site.
     *
     * @param number its {@code point} in the table, after its {@code feature} and a dot if features are taken one by
     *     one
     * @param name empty if it has none
     * @param workingPoint its coordinates in the working system
     * @param outputPoint its coordinates in the output system
     * @param usedCapacity the load that counts against its capacity
     * @param figures gives any {@linkplain SiteFigure#of figure of the job} in the working unit; NaN if this site has
     *     none
     */
    public record Entry(
            String number,
            String name,
            boolean isFixed,
            Coordinate workingPoint,
            Coordinate outputPoint,
            Load load,
            double usedCapacity,
            ToDoubleFunction<SiteFigure> figures) {}

    private final Result result;
    private final SiteNames names;

    /**
     * Prepares the list.
     *
     * @param label the column that names the sites; null for the names that their files give them
     */
    public LabelledSites(Result result, @Nullable String label) {
        this.result = result;
        names = new SiteNames(result, label);
    }

    /** At most so many sites, in the order of the table of points. */
    public List<Entry> first(int most) {
        List<Entry> entries = new ArrayList<>();
        for (int part = 0; part < result.parts().size() && entries.size() < most; part++) {
            entries.addAll(of(result.parts().get(part), most - entries.size()));
        }
        return entries;
    }

    private List<Entry> of(PartResult part, int most) {
        Solution solution = part.solution().get();
        Sites all = solution.sites().plus(solution.problem().fixed());
        List<SiteNames.Name> named = names.of(part.part(), solution, most);
        List<Load> loads = solution.assignment().loads();
        double[] used = solution.assignment().usedCapacities();
        String prefix =
                part.part().feature().map(feature -> feature.number() + ".").orElse("");
        Conversion conversion = result.context().conversion();
        // A map shows none of these, so each is worked out when it is first asked for.
        Map<SiteFigure, double[]> figures = new EnumMap<>(SiteFigure.class);
        return new LazyList<>(
                named.size(),
                site -> new Entry(
                        prefix + (site + 1),
                        named.get(site).text(),
                        site >= part.sites().count(),
                        all.point(site),
                        conversion.apply(all.point(site)),
                        loads.get(site),
                        used[site],
                        figure ->
                                figures.computeIfAbsent(figure, same -> same.valuesFor(result, part, solution))[site]));
    }
}
