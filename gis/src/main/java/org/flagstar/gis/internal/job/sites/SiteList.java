package org.flagstar.gis.internal.job.sites;

import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.flagstar.gis.Feature;
import org.flagstar.gis.Field;
import org.flagstar.gis.InputException;
import org.flagstar.gis.Layer;
import org.flagstar.gis.internal.format.csv.TableRows;
import org.flagstar.gis.internal.layer.Places;
import org.flagstar.gis.internal.text.NameJoin;
import org.flagstar.gis.internal.text.Words;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.model.Sites;
import org.locationtech.jts.geom.Geometry;

/**
 * The sites that a job identifies by number: its candidates and, after them, any further fixed sites and competitors
 * that a table of costs names. It matches the rows of other files to these, by name or by coordinates. Immutable.
 *
 * <p>Sites that have only names get dummy coordinates along the x axis, which no output shows.
 */
public final class SiteList {
    /** For sites that may go anywhere. */
    public static final SiteList NONE = unnamed("", new double[0]);

    /** The column in which results name their sites. */
    public static final Field NAME = new Field("site_name", Field.Type.TEXT);

    private final NamedRows rows;
    private final GivenSites candidates;
    private final List<String> names;
    private final double[] xy;

    /** Whether sites are identified by their names, as in a table of costs, rather than by their coordinates. */
    private final boolean isByName;

    /** The sites' names in the job's table of costs, if it has one. */
    private final Set<String> costed;

    private final GivenSites competitors;

    private SiteList(
            NamedRows rows,
            GivenSites candidates,
            List<String> names,
            double[] xy,
            boolean isByName,
            Set<String> costed,
            GivenSites competitors) {
        this.costed = costed;
        this.rows = rows;
        this.candidates = candidates;
        this.names = names;
        this.xy = xy;
        this.isByName = isByName;
        this.competitors = competitors;
    }

    /** Candidates that no file lists, such as the junctions of roads. */
    public static SiteList unnamed(String source, double[] xy) {
        Layer empty = Layer.of(source, null, List.of(), List.of());
        return new SiteList(
                new NamedRows(empty, null),
                new GivenSites(empty, Sites.listed(xy)),
                List.of(),
                xy,
                false,
                Set.of(),
                GivenSites.NONE);
    }

    /** Converts a layer's points to the working coordinate system, as x, y pairs. */
    public interface Locator {
        double[] pointsOf(Layer layer) throws InputException;
    }

    /**
     * Lists the candidates.
     *
     * @param costed the sites' names in the job's table of costs; empty without one
     */
    public static SiteList of(NamedRows rows, boolean isByName, List<String> costed, Locator locator)
            throws InputException {
        List<String> names = isByName ? rows.distinctNames() : rows.names();
        double[] xy = Places.hasGeometry(rows.layer())
                ? locator.pointsOf(rows.layer())
                : Sites.withoutCoordinates(names.size()).xy();
        return new SiteList(
                rows,
                new GivenSites(rows.layer(), Sites.listed(xy)),
                names,
                xy,
                isByName,
                new LinkedHashSet<>(costed),
                GivenSites.NONE);
    }

    public NamedRows rows() {
        return rows;
    }

    /** Empty if sites may go anywhere. */
    public GivenSites candidates() {
        return candidates;
    }

    SiteList withCandidates(GivenSites same) {
        return new SiteList(rows, same, names, xy, isByName, costed, competitors);
    }

    public GivenSites competitors() {
        return competitors;
    }

    SiteList withCompetitors(GivenSites found) {
        return new SiteList(rows, candidates, names, xy, isByName, costed, found);
    }

    /** Whether a file's rows mean listed sites themselves, and not just places where others may stand too. */
    boolean knowsByName(Layer layer) {
        return isByName || !Places.hasGeometry(layer);
    }

    /** The candidates, less those that the competitors' file names as theirs. */
    public Sites available() {
        return knowsByName(competitors.layer()) ? candidates.sites().without(competitors.sites()) : candidates.sites();
    }

    /** The competitors whose coordinates are known, which a table of costs does not need. */
    public Sites locatedCompetitors() {
        Sites all = competitors.sites();
        return all.where(site ->
                hasCoordinates() && (Places.hasGeometry(competitors.layer()) || all.number(site) < candidates.count()));
    }

    /** One name for each site; empty for {@link #unnamed} sites. */
    public List<String> names() {
        return names;
    }

    /** The x and y of each site in turn. */
    public double[] xy() {
        return xy;
    }

    public boolean hasCoordinates() {
        return Places.hasGeometry(rows.layer());
    }

    /** The row of a site among the candidates; -1 if it is none. */
    public int candidateRow(int number) {
        return number < candidates.count() ? number : -1;
    }

    /**
     * Appends the fixed sites whose names are not those of candidates, if sites are identified by name. One that stands at
     * a candidate is that candidate, unless the table of costs has its name.
     */
    public SiteList including(Layer fixed, Locator locator) throws InputException {
        if (!hasCoordinates() || (costed.isEmpty() && Places.hasGeometry(fixed))) {
            return plus(fixed, locator, row -> true);
        }
        if (!Places.hasGeometry(fixed)) {
            return this;
        }
        int[] atCandidate = Sites.listed(xy).indicesAt(locator.pointsOf(fixed));
        return plus(fixed, locator, isCosted(fixed).or(row -> atCandidate[row] < 0));
    }

    /** Appends the sites to score that are no candidates, but that the table of costs names. */
    public SiteList includingScored(Layer scored, Locator locator) throws InputException {
        return hasCoordinates() && Places.hasGeometry(scored) && !costed.isEmpty()
                ? plus(scored, locator, isCosted(scored))
                : this;
    }

    private IntPredicate isCosted(Layer file) {
        int[] inTable = NameJoin.find(namesIn(file), List.copyOf(costed));
        return row -> inTable[row] >= 0;
    }

    /** Appends some rows of any file. Where the listed sites have coordinates, the locator must give the file's some too. */
    SiteList plus(Layer file, Locator locator, IntPredicate isWanted) throws InputException {
        if (!isByName) {
            return this;
        }
        Set<String> known = names.stream().map(NameJoin::keyOf).collect(Collectors.toCollection(HashSet::new));
        List<String> given = namesIn(file);
        int[] listed = NameJoin.find(given, names);
        int[] added = IntStream.range(0, given.size())
                .filter(isWanted)
                .filter(row ->
                        !given.get(row).isEmpty() && listed[row] < 0 && known.add(NameJoin.keyOf(given.get(row))))
                .toArray();
        if (added.length == 0) {
            return this;
        }
        List<String> all = Stream.concat(names.stream(), Arrays.stream(added).mapToObj(given::get))
                .toList();
        double[] points = hasCoordinates()
                ? PointList.joined(
                        xy, Sites.at(locator.pointsOf(file)).select(added).xy())
                : Sites.withoutCoordinates(all.size()).xy();
        return new SiteList(rows, candidates, all, points, true, costed, competitors);
    }

    /**
     * Matches the rows of a file to the listed sites. A row that matches none is refused if sites are identified by
     * name or lack coordinates, and otherwise gets the number -1.
     */
    public GivenSites find(Layer layer, Locator locator) throws InputException {
        boolean byCoordinates = hasCoordinates() && Places.hasGeometry(layer);
        double[] points = byCoordinates
                ? locator.pointsOf(layer)
                : new double[2 * layer.features().size()];
        if (xy.length == 0) {
            return new GivenSites(layer, Sites.at(points));
        }
        Sites all = Sites.listed(xy);
        int[] found = all.indicesAt(points);
        boolean mustBeListed = isByName || !byCoordinates;
        List<String> given = namesIn(layer);

        int[] byName = NameJoin.find(given, names);
        for (int row = 0; row < found.length; row++) {
            boolean areBoth = found[row] >= 0 && byName[row] >= 0;
            boolean agree = areBoth
                    && Arrays.equals(xy, 2 * byName[row], 2 * byName[row] + 2, xy, 2 * found[row], 2 * found[row] + 2);
            // A name tells apart the candidates at one place. Where sites are known by name, it also takes precedence
            // over coordinates, except for a fid, which a copy may count afresh.
            boolean isRecounted = areBoth && NamedRows.FID.equalsIgnoreCase(rows.idColumn());
            boolean hasName = costed.isEmpty() ? !given.get(row).isEmpty() : byName[row] >= 0;
            if (!byCoordinates || agree || (isByName && hasName && !isRecounted)) {
                found[row] = byName[row];
            }
            if (found[row] < 0 && mustBeListed) {
                throw unlisted(layer, row, given.get(row));
            }
        }
        return new GivenSites(layer, mustBeListed ? all.select(found) : new Sites(points, found));
    }

    private InputException unlisted(Layer layer, int row, String name) throws InputException {
        return new InputException(
                TableRows.placeOf(layer, layer.features().get(row)),
                name.isEmpty()
                        ? NoteCode.UNJOINED.note(
                                "is none of the sites of {}; give it its name in a column {}",
                                rows.layer().source(),
                                Words.quote(Objects.requireNonNullElse(rows.idColumn(), NamedRows.USUAL_COLUMN)))
                        : NoteCode.UNJOINED.note(
                                "{} is not among the sites' names, which are {}",
                                Words.quote(name),
                                Words.list(Words.closestFirst(names, name))));
    }

    private List<String> namesIn(Layer layer) {
        return layer.features().stream().map(row -> nameOf(layer, row)).toList();
    }

    /** What a table of costs may call a site that has no name of its own, as in {@code at 1.52 42.5}; empty without coordinates. */
    public static String placeNameOf(Feature row) {
        return row.geometry()
                .map(Geometry::getCoordinate)
                .map(point -> "at " + Words.plainText(point.x) + " " + Words.plainText(point.y))
                .orElse("");
    }

    /**
     * A row's {@linkplain #placeNameOf place}, if the table of costs has that, or else its name in the candidates' own column
     * or in that of a result; empty if it has none.
     */
    public String nameOf(Layer layer, Feature row) {
        if (!costed.isEmpty() && costed.contains(placeNameOf(row))) {
            return placeNameOf(row);
        }
        // A result that was saved as a GeoPackage has a fid of its own.
        boolean isResult = NamedRows.FID.equalsIgnoreCase(rows.idColumn())
                && NamedRows.columnCalled(NAME.name(), layer).stream()
                        .anyMatch(column -> names.contains(NamedRows.nameIn(row, column)));
        String name = Stream.of(isResult ? NAME.name() : rows.idColumn(), NamedRows.USUAL_COLUMN, NAME.name())
                .filter(Objects::nonNull)
                .flatMapToInt(column -> NamedRows.columnCalled(column, layer).stream())
                .mapToObj(column -> NamedRows.nameIn(row, column))
                .filter(text -> !text.isEmpty())
                .findFirst()
                .orElse("");
        // Flagstar's CSV output puts an apostrophe before a name that a spreadsheet would run as a formula.
        return name.startsWith("'") && !names.contains(name) && names.contains(name.substring(1))
                ? name.substring(1)
                : name;
    }
}
