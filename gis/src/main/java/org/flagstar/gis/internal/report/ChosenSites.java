package org.flagstar.gis.internal.report;

import java.util.List;
import org.flagstar.gis.internal.result.PartResult;
import org.flagstar.gis.internal.result.Result;
import org.flagstar.gis.internal.result.SiteNames;
import org.flagstar.gis.internal.text.Words;
import org.jspecify.annotations.Nullable;

/** The line of a summary that tells a person which sites were chosen, as plain output has only coordinates or ids. */
public final class ChosenSites {
    /** The line names at most this many sites, and counts the rest. */
    private static final int NAMED = 12;

    private ChosenSites() {}

    /**
     * The line, with its line end. It is empty if nothing was chosen, or if the sites have no names but their numbers or
     * the ids that plain output lists.
     *
     * @param label as for {@link SiteNames}
     */
    public static String line(Result result, @Nullable String label) {
        if (result.isScored()
                || result.isByFeature()
                || result.hasSamples()
                || (label == null && !result.hasNamedSites())) {
            return "";
        }
        PartResult whole = result.parts().get(0);
        int count = whole.sites().count();
        List<SiteNames.Name> names =
                new SiteNames(result, label).of(whole.part(), whole.solution().get(), Math.min(count, NAMED));
        List<String> texts =
                names.stream().map(name -> Words.shorten(name.text())).toList();
        boolean saysNothing = names.stream().noneMatch(SiteNames.Name::hasWords)
                || (!result.hasSiteCoordinates() && texts.equals(result.names().subList(0, texts.size())));
        String separator = texts.stream().anyMatch(text -> text.contains(",")) ? "; " : ", ";
        return saysNothing
                ? ""
                : "Chosen: " + String.join(separator, texts) + Words.andMore(count - texts.size() + 1) + "\n";
    }
}
