package org.flagstar.gis.internal.format.csv;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The columns that are wanted from a table of costs, and the headers by which a table with a row for each pair is known.
 *
 * @param named those of the site, the demand and the cost, in that order; empty if the table's header is to tell
 * @param attributes further columns that say something of each demand, such as its weight
 */
public record CostColumns(List<String> named, List<String> attributes) {
    /** Any table that can be read without being told its columns. */
    public static final CostColumns UNNAMED = new CostColumns(List.of(), List.of());

    private static final List<String> USUAL = List.of("site", "demand", "cost");

    /** The columns of the destination and of the origin, as routing programs name them. */
    private static final List<List<String>> ENDS = List.of(
            // These are from r5py and r5r, from QGIS, and from QNEAT3, whose first name a Shapefile cuts short.
            List.of("to_id", "from_id"),
            List.of("TargetID", "InputID"),
            List.of("destination_id", "origin_id"),
            List.of("destinatio", "origin_id"),
            // These are from the cost matrices and the near tables of ArcGIS.
            List.of("DestinationName", "OriginName"),
            List.of("DestinationOID", "OriginOID"),
            List.of("DestinationID", "OriginID"),
            List.of("NEAR_FID", "IN_FID"),
            List.of("destination", "origin"),
            List.of("to", "from"));

    /** The names of a column of costs. QNEAT3's entry_cost, network_cost and exit_cost are only parts of its total_cost. */
    static final Pattern COST = Pattern.compile("(?i)(total[_ ]?|near_)?((travel|drive|walk|truck)[_ ]?)?"
            + "(costs?|dist|distance|length|time|duration|seconds|minutes|hours|km|(kilo)?met(er|re)s|miles)"
            + "(_\\w+| ?\\(.*\\))?");

    /** The names in a header of the site, the demand and the cost; empty unless there is just one choice for each. */
    List<String> in(List<String> header) {
        List<String> stated = named.isEmpty() ? USUAL : named;
        if (hasAll(stated, header)) {
            return stated;
        }
        List<List<String>> ends = endsIn(header);
        List<String> costs = header.stream()
                .filter(name -> COST.matcher(name).matches() && indexOf(name, attributes) < 0)
                .toList();
        return named.isEmpty() && ends.size() == 1 && costs.size() == 1
                ? List.of(ends.get(0).get(0), ends.get(0).get(1), costs.get(0))
                : List.of();
    }

    /** Whether a header is that of a table with a row for each pair, even if its columns must yet be named. */
    boolean isOfPairs(List<String> header) {
        return named.isEmpty() ? !endsIn(header).isEmpty() : hasAll(named, header);
    }

    /** Whether the columns that {@link #in} found say which of them has the sites. */
    boolean statesSides(List<String> found) {
        return !named.isEmpty() || found.get(0).equals(USUAL.get(0));
    }

    /** The first of the three columns that a header lacks. */
    String firstMissingIn(List<String> header) {
        List<String> stated = named.isEmpty() ? USUAL : named;
        return stated.stream()
                .filter(name -> indexOf(name, header) < 0)
                .findFirst()
                .orElse(stated.get(0));
    }

    /** The columns that will be read, so that a database need not be asked for the others. */
    public List<String> usedAmong(List<String> header) {
        List<String> found = in(header);
        return header.stream()
                .filter(name -> found.isEmpty() || indexOf(name, found) >= 0 || indexOf(name, attributes) >= 0)
                .toList();
    }

    /** Whether the first rows of a table show that it has costs, so that it can be chosen among others. */
    public boolean fits(TableSource start) {
        if (pairsIn(start) != null) {
            return true;
        }
        MatrixLayout matrix = named.isEmpty() ? MatrixLayout.of(start) : null;
        return matrix != null
                && matrix.corner().isEmpty()
                && matrix.oddName(attributes).isEmpty();
    }

    /** The layout of a table with a row for each pair; null if it has no such header. */
    @Nullable
    Layout pairsIn(TableSource source) {
        Layout layout = new LayoutDetector(source).detect(this::isOfPairs);
        return layout.header() != null && isOfPairs(layout.header().fields()) ? layout : null;
    }

    private static List<List<String>> endsIn(List<String> header) {
        return Stream.concat(Stream.of(USUAL.subList(0, 2)), ENDS.stream())
                .filter(ends -> hasAll(ends, header))
                .toList();
    }

    private static boolean hasAll(List<String> columns, List<String> header) {
        return columns.stream().allMatch(column -> indexOf(column, header) >= 0);
    }

    /** Finds a column by its exact name, or else in any case. Returns -1 if there is none. */
    static int indexOf(String column, List<String> names) {
        return names.contains(column)
                ? names.indexOf(column)
                : IntStream.range(0, names.size())
                        .filter(at -> names.get(at).equalsIgnoreCase(column))
                        .findFirst()
                        .orElse(-1);
    }
}
