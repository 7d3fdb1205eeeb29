package org.flagstar.gis.internal.job;

import java.util.List;
import java.util.function.Consumer;
import org.flagstar.gis.InputException;
import org.flagstar.gis.internal.crs.Conversion;
import org.flagstar.gis.internal.job.sites.GivenSites;
import org.flagstar.gis.internal.job.sites.JobPart;
import org.flagstar.gis.internal.job.sites.SiteList;
import org.flagstar.gis.internal.result.JobContext;
import org.flagstar.gis.internal.result.PartResult;
import org.flagstar.placement.Note;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.RefusalException;
import org.flagstar.placement.SiteStatus;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.geometry.region.DecimalGrid;
import org.flagstar.placement.internal.model.AllowedSites;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.model.Spacing;

/** Checks a finished run against the list of candidates and the output's coordinate system. */
final class ResultChecks {
    private final PosedJob job;
    private final JobContext context;

    ResultChecks(PosedJob job) {
        this.job = job;
        context = job.context();
    }

    /** Notes the candidates that were left out, and the scored sites that stand where none is allowed. */
    void noteCandidates(GivenSites scored, Consumer<Note> notes) {
        SiteList list = context.sites();
        if (list.names().isEmpty()) {
            return;
        }
        String source = list.candidates().layer().source();
        Sites listed = list.available();
        int all = listed.where(site -> listed.status(site) != SiteStatus.NEVER).count();
        if (job.parts().get(0) instanceof JobPart.Whole
                && job.problemOf(job.parts().get(0)).allowed() instanceof AllowedSites.AtCandidates inside
                && inside.candidates().count() < all) {
            notes.accept(NoteCode.NOT_ALLOWED
                    .note(
                            "left out {} of its {} candidates, as "
                                    + (context.excluded().isEmpty()
                                            ? "outside the region"
                                            : inside.region().isEmpty()
                                                    ? "in the excluded areas"
                                                    : "outside the region or in the excluded areas"),
                            all - inside.candidates().count(),
                            all)
                    .at(source));
        }
        long barred = scored.sites().statuses().stream()
                .filter(SiteStatus.NEVER::equals)
                .count();
        if (barred > 0) {
            notes.accept(NoteCode.NOT_ALLOWED
                    .note("{} of its points may never open, and so counted as outside", barred)
                    .at(scored.layer().source()));
        }
        Sites unlisted = scored.sites()
                .where(site -> list.candidateRow(scored.sites().number(site)) < 0)
                .without(context.fixed().sites());
        if (unlisted.count() > 0) {
            notes.accept(NoteCode.NOT_ALLOWED
                    .note(
                            "{} of its points " + (unlisted.count() == 1 ? "is" : "are")
                                    + " at no candidate of {}, and so counted as outside",
                            unlisted.count(),
                            source)
                    .at(scored.layer().source()));
        }
    }

    /** Converts every site once, to refuse one outside the output system's domain before anything is written. */
    void noteConversion(List<PartResult> results, Consumer<Note> notes) throws InputException {
        Conversion conversion = context.conversion();
        if (conversion.isIdentity()) {
            return;
        }
        try {
            results.forEach(result -> new PointList(result.sites().xy()).forEach(conversion::apply));
            new PointList(context.fixed().xy()).forEach(conversion::apply);
        } catch (RefusalException e) {
            throw job.loop()
                    .refuse(NoteCode.CRS_MISMATCH.note("a site lies beyond the map of {}", context.outputCrs()));
        }
        if (conversion.note().code() == NoteCode.DATUM_SHIFT) {
            notes.accept(conversion.note().at("the output"));
        }
        if (context.wantedDecimals().isPresent()
                && (context.spacing() > 0 || !context.excluded().isEmpty())) {
            for (PartResult result : results) {
                requireAllowedAsWritten(
                        result.samplesOrSites(),
                        conversion,
                        context.wantedDecimals().getAsInt());
            }
        }
    }

    /**
     * The search cannot round in the output's system, where few decimals can move a site off a shore or towards
     * another.
     */
    private void requireAllowedAsWritten(Sites sites, Conversion conversion, int decimals) throws InputException {
        Conversion back = new Conversion(context.outputCrs(), context.crs());
        double[] xy = PointList.mapped(
                new DecimalGrid(decimals).round(PointList.mapped(sites.xy(), conversion::apply)), back::apply);
        boolean isExcluded =
                new PointList(xy).stream().anyMatch(at -> context.excluded().covers(at.x, at.y));
        if (isExcluded
                || (context.spacing() > 0
                        && xy.length > 0
                        && new Spacing(
                                        context.straightDistance(),
                                        context.spacing(),
                                        Sites.at(xy),
                                        context.fixed().sites())
                                .nearestConflict()
                                .isPresent())) {
            throw new InputException(NoteCode.CONFLICT.note(
                    "rounding to {} decimals in {} would "
                            + (isExcluded ? "put a point in an excluded area" : "break the spacing")
                            + "; leave out the decimals, or keep the input's coordinate system",
                    decimals,
                    context.outputCrs()));
        }
    }
}
