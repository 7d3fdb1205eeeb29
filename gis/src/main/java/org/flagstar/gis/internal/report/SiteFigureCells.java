package org.flagstar.gis.internal.report;

import java.util.List;
import java.util.function.Function;
import org.flagstar.gis.internal.result.LabelledSites;
import org.flagstar.gis.internal.result.Result;
import org.flagstar.gis.internal.result.SiteFigure;
import org.flagstar.placement.Score;

/** Writes a site's {@link SiteFigure}s for the table of a report. */
record SiteFigureCells(Result result, QuantityFormat format) {
    /** Those that the table of sites shows. */
    List<SiteFigure> figures() {
        return SiteFigure.of(result.context()).stream()
                .filter(figure -> !figure.heading().isEmpty())
                .toList();
    }

    String heading(SiteFigure figure) {
        boolean isArea =
                figure.isWeight() && !result.isWeighted() && !format.symbol().isEmpty();
        return figure.heading() + (isArea ? " (" + format.areaSymbol() + ")" : "");
    }

    /** Empty for a site that has no such figure. */
    Function<LabelledSites.Entry, String> of(SiteFigure figure) {
        Score score = result.score();
        return site -> {
            double value = site.figures().applyAsDouble(figure);
            if (Double.isNaN(value)) {
                return "";
            }
            if (figure.isWeight()) {
                return format.loadCell(value, score.weight() / score.count());
            }
            return figure == SiteFigure.UTILISATION
                    ? Figures.share(value)
                    : Figures.aligned(value, result.evaluation().value() / score.count(), Figures.MONEY_DIGITS);
        };
    }
}
