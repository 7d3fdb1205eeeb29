package org.flagstar.gis.internal.report;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.flagstar.gis.internal.result.PartResult;
import org.flagstar.gis.internal.result.Result;
import org.flagstar.gis.internal.result.SiteNames;
import org.flagstar.gis.internal.text.Words;
import org.flagstar.placement.BuildStep;
import org.flagstar.placement.internal.model.Sites;
import org.jspecify.annotations.Nullable;

/** The lines of a summary that tell a person which sites were chosen, as plain output has only coordinates or ids. */
public final class ChosenSites {

    /** A line names at most this many sites, and counts the rest. */
    static final int NAMED = 12;

    private ChosenSites() {}

    /**
     * The lines, with their line ends: the sites that open and close if any candidate is open today, or else those that
     * were chosen, and then how the result compares with today's network. They may be empty.
     *
     * @param label as for {@link SiteNames}
     */
    public static String line(Result result, @Nullable String label) {
        Map<String, String> changes = changes(result, label, NAMED);
        String sites = changes.isEmpty()
                ? chosen(result, label)
                : changes.entrySet().stream()
                        .map(change -> change.getKey() + ": " + change.getValue() + "\n")
                        .collect(Collectors.joining());
        return sites
                + TodayReport.of(result, QuantityFormat.ofSummary(result))
                        .map(TodayReport::summary)
                        .orElse("");
    }

    /**
     * Empty if nothing was chosen, or if the sites have no names but their numbers or the ids that plain output lists.
     */
    private static String chosen(Result result, @Nullable String label) {
        if (result.isScored()
                || result.isByFeature()
                || result.hasSamples()
                || (label == null && !result.hasNamedSites())) {
            return "";
        }
        int count = result.parts().get(0).sites().count();
        List<SiteNames.Name> names = namesOf(result, label, Math.min(count, NAMED));
        List<String> texts =
                names.stream().map(name -> Words.shorten(name.text())).toList();
        boolean saysNothing = names.stream().noneMatch(SiteNames.Name::hasWords)
                || (!result.hasSiteCoordinates() && texts.equals(result.names().subList(0, texts.size())));
        return saysNothing ? "" : "Chosen: " + joined(texts, count) + "\n";
    }

    /** The names of at most so many sites, under "Opens" and then "Closes"; empty unless a candidate is open today. */
    static Map<String, String> changes(Result result, @Nullable String label, int most) {
        Map<String, String> changes = new LinkedHashMap<>();
        if (result.candidatesOpenToday().count() > 0) {
            result.today().ifPresent(today -> {
                Sites sites = result.parts().get(0).sites();
                Sites before = today.parts().get(0).sites();
                int[] closed = result.closed().numbers();
                changes.put(
                        "Opens",
                        some(result, label, most, site -> !sites.status(site).isOpenToday()));
                changes.put(
                        "Closes",
                        some(today, label, most, site -> Arrays.binarySearch(closed, before.number(site)) >= 0));
            });
        }
        return changes;
    }

    /** The new sites in the order to build them; empty unless that was asked for, of all the features together. */
    static Optional<String> order(Result result) {
        return result.isByFeature() || result.steps().isEmpty()
                ? Optional.empty()
                : Optional.of(
                        listed(result, null, NAMED, result.steps().stream().mapToInt(BuildStep::site)));
    }

    private static String some(Result result, @Nullable String label, int most, IntPredicate isListed) {
        return listed(
                result,
                label,
                most,
                IntStream.range(0, result.parts().get(0).sites().count()).filter(isListed));
    }

    private static String listed(Result result, @Nullable String label, int most, IntStream indices) {
        List<SiteNames.Name> names =
                namesOf(result, label, result.parts().get(0).sites().count());
        int[] sites = indices.toArray();
        List<String> texts = Arrays.stream(sites)
                .limit(most)
                .mapToObj(site -> names.get(site).text().isEmpty()
                        ? "site " + (site + 1)
                        : Words.shorten(names.get(site).text()))
                .toList();
        return sites.length == 0 ? "none" : joined(texts, sites.length);
    }

    private static List<SiteNames.Name> namesOf(Result result, @Nullable String label, int count) {
        PartResult whole = result.parts().get(0);
        return new SiteNames(result, label).of(whole.part(), whole.solution().get(), count);
    }

    private static String joined(List<String> texts, int count) {
        String separator = texts.stream().anyMatch(text -> text.contains(",")) ? "; " : ", ";
        return String.join(separator, texts) + Words.andMore(count - texts.size() + 1);
    }
}
