package org.flagstar.gis.internal.job.sites;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.flagstar.gis.Feature;
import org.flagstar.gis.InputException;
import org.flagstar.gis.Layer;
import org.flagstar.gis.internal.format.csv.TableRows;
import org.flagstar.gis.internal.text.Words;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.SiteStatus;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.model.Sites;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;

/** Reads which candidates are open today and which may change, and passes that on to the sites that are scored. */
public final class StatusColumn {

    /** The synonyms are the words that other location tools use. */
    private static final Map<String, SiteStatus> WORDS = Map.of(
            "keep", SiteStatus.KEEP,
            "required", SiteStatus.KEEP,
            "open", SiteStatus.OPEN,
            "existing", SiteStatus.OPEN,
            "new", SiteStatus.NEW,
            "candidate", SiteStatus.NEW,
            "", SiteStatus.NEW,
            "never", SiteStatus.NEVER);

    private StatusColumn() {}

    /** Gives the candidates the statuses in a column of their file, if one is named. */
    public static SiteList addTo(SiteList list, @Nullable String name) throws InputException {
        if (name == null) {
            return list;
        }
        Layer layer = list.candidates().layer();
        int column = layer.fieldIndex(name);
        List<SiteStatus> statuses = new ArrayList<>();
        for (Feature row : layer.features()) {
            String word = NamedRows.nameIn(row, column);
            SiteStatus status = WORDS.get(word.toLowerCase(Locale.ROOT));
            if (status == null) {
                throw new InputException(
                        TableRows.placeOf(layer, row),
                        NoteCode.OUT_OF_RANGE.note(
                                "a status must be keep (or required), open (or existing), new (or candidate, or empty) or never, not {}",
                                Words.quote(word)));
            }
            statuses.add(status);
        }
        return list.withCandidates(
                new GivenSites(layer, list.candidates().sites().withStatuses(statuses)));
    }

    /** Gives each scored site the status of its candidate. One that is a fixed site too is kept, and so is not new. */
    public static GivenSites addTo(GivenSites scored, Sites candidates, Sites fixed) {
        if (candidates.statuses().isEmpty() && fixed.count() == 0) {
            return scored;
        }
        Sites sites = scored.sites();
        Set<Coordinate> unfixed =
                new HashSet<>(new PointList(sites.without(fixed).xy()));
        List<SiteStatus> statuses = IntStream.range(0, sites.count())
                .mapToObj(site -> !unfixed.contains(sites.point(site))
                        ? SiteStatus.KEEP
                        : sites.number(site) >= 0 && sites.number(site) < candidates.count()
                                ? candidates.status(sites.number(site))
                                : SiteStatus.NEW)
                .toList();
        return new GivenSites(scored.layer(), sites.withStatuses(statuses));
    }
}
