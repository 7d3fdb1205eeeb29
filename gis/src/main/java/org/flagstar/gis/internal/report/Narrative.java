package org.flagstar.gis.internal.report;

import java.math.RoundingMode;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import org.flagstar.gis.Layer;
import org.flagstar.gis.Length;
import org.flagstar.gis.internal.job.demand.DensityShapes;
import org.flagstar.gis.internal.job.sites.GivenSites;
import org.flagstar.gis.internal.job.travel.RoadTravel;
import org.flagstar.gis.internal.layer.LayerRows;
import org.flagstar.gis.internal.result.JobContext;
import org.flagstar.gis.internal.result.Result;
import org.flagstar.gis.internal.text.Words;
import org.flagstar.placement.Objective;
import org.flagstar.placement.Score;
import org.flagstar.placement.internal.model.AssignmentRule;
import org.flagstar.placement.internal.model.Goal;
import org.flagstar.placement.internal.model.MostMarketShare;
import org.flagstar.placement.internal.model.ObjectiveFunction;
import org.flagstar.placement.internal.model.SiteAttribute;
import org.flagstar.placement.internal.solve.Evaluation;

/** Describes a result in plain sentences, for a reader who did not run the program. */
final class Narrative {
    private final Result result;
    private final JobContext context;

    private final QuantityFormat format;

    /** All runs of a range are given the same format, so that they use one unit. */
    Narrative(Result result, QuantityFormat format) {
        this.result = result;
        this.context = result.context();

        this.format = format;
    }

    /** As in "4 new sites and 2 fixed sites serving 18 places". */
    String heading() {
        int fixed =
                result.isByFeature() ? context.fixed().count() : result.score().count() - count();
        return Figures.groupedCount(count(), noun())
                + (fixed > 0 ? " and " + Figures.groupedCount(fixed, "fixed site") : "")
                + scope();
    }

    /** The heading of a range, whose counts are given as in "2 to 5". */
    String heading(String counts) {
        return counts + " " + noun() + "s" + (result.isByFeature() ? " each" : "") + scope();
    }

    private String scope() {
        if (result.isByFeature()) {
            return " in " + Figures.groupedCount(result.parts().size(), "region");
        }
        if (result.isWeighted()) {
            return givenRows()
                    .map(rows -> (result.evaluation().unserved() > 0 ? " for " : " serving ") + rowsOf(rows))
                    .orElse("");
        }
        return format.symbol().isEmpty()
                ? ""
                : " in " + format.load(result.score().weight());
    }

    /** The figures under a picture's title. */
    String caption() {
        Score score = result.score();
        if (!result.servesAny()) {
            return "None of the demand is served";
        }
        String own =
                Figures.inWords(result.evaluation().figures().stream().limit(1).toList());
        return Figures.capitalised((own.isEmpty() ? "" : own + ", ") + format.mean()) + " "
                + format.distance(score.meanDistance()) + ", "
                + format.farthest() + " " + format.distance(score.maxDistance())
                + Figures.ifPresent(
                        result.evaluation().covered(),
                        share -> ", " + Figures.covered(share) + " " + context.coverInWords())
                + (result.evaluation().unserved() > 0
                        ? ", " + Figures.share(result.evaluation().unservedShare()) + " unserved"
                        : "")
                + (result.evaluation().isOptimal()
                        ? "; proven optimal"
                        : score.gap().isPresent() && !context.objective().hasOwnBound()
                                ? "; gap to the lower bound "
                                        + Figures.rounded(100 * score.gap().getAsDouble(), 3, RoundingMode.UP) + "%"
                                : "");
    }

    String question() {
        if (result.isScored()) {
            return "How well " + (count() == 1 ? "does" : "do") + " the " + Figures.groupedCount(count(), "site")
                    + " of " + fileName(result.scored().layer().source()) + " serve the demand?";
        }
        if (context.criteria().goal().choosesCheapest()) {
            return "How many " + noun() + "s should there be, and where, so that " + purpose() + "?";
        }
        if (context.objective().choosesCount()) {
            return "How few " + noun() + "s bring "
                    + Words.percentage(context.objective().share()) + " of the demand " + context.coverInWords()
                    + ", and where should they go?";
        }
        return "Where should " + Figures.groupedCount(count(), noun()) + " go, so that " + purpose() + "?";
    }

    String question(String counts) {
        return "What do " + counts + " " + noun() + "s achieve, if they are placed so that " + purpose() + "?";
    }

    private String purpose() {
        return context.objective().purpose(vocabulary());
    }

    private ObjectiveFunction.Terms vocabulary() {
        return new ObjectiveFunction.Terms(
                format.mean(),
                format.farthest(),
                context.reachInWords(),
                siteNoun(),
                context.criteria().rule().coverTimes());
    }

    /** What the problem assumes: the demand, where sites may go, the fixed sites, the costs and the limits. */
    String assumptions() {
        GivenSites fixed = context.fixed();
        int count = fixed.count();
        String stay = count == 1 ? " serves too, and stays where it is." : " serve too, and stay where they are.";
        return demand()
                + allowed()
                + (count == 0
                        ? ""
                        : " The " + Figures.groupedCount(count, "site") + " of "
                                + fileName(fixed.layer().source()) + stay)
                + travel()
                + limits()
                + siting()
                + prices()
                + market();
    }

    private String siting() {
        Layer excluded = context.siting().excluded();
        Length spacing = context.siting().spacing();
        return (context.hasStatuses() ? " Sites that are open today may close, unless they are marked to keep." : "")
                + (excluded == null ? "" : " No new site goes in the areas of " + fileName(excluded.source()) + ".")
                + (spacing == null ? "" : " New sites keep " + spacing + " from every other site.");
    }

    private String prices() {
        Goal goal = context.criteria().goal();
        if (goal.objective() != Objective.COST) {
            return "";
        }
        String column = context.criteria().siteColumns().get(SiteAttribute.COST);
        return (column == null ? "" : " An open site costs what its " + Words.quote(column) + " says.")
                + Figures.ifPresent(
                        goal.siteCost(),
                        cost -> (column == null ? " A new site costs " : " Any other new site costs ")
                                + Figures.amount(cost) + ".")
                + " Travel costs " + Figures.amount(goal.rate().orElse(1)) + " for each unit of "
                + (result.isWeighted() ? "weight" : "area") + " and each "
                + context.unitSymbol().orElse("unit of " + format.noun()) + ".";
    }

    private String market() {
        if (!(context.objective() instanceof MostMarketShare huff)) {
            return "";
        }
        String column = context.criteria().siteColumns().get(SiteAttribute.ATTRACTION);
        return " The demand divides among these sites and the "
                + Figures.groupedCount(context.competitors().count(), "competitor") + " of "
                + fileName(context.competitors().layer().source()) + " by Huff's model: in proportion to "
                + (column == null ? "attraction" : Words.quote(column)) + " over " + format.noun() + " to the power "
                + Figures.amount(huff.power()) + "."
                + Figures.ifPresent(
                        context.criteria().goal().attraction(),
                        own -> (column == null
                                        ? " A competitor has an attraction of 1, and each of these sites "
                                        : " A site without a value has ")
                                + Figures.amount(own) + ".")
                + " Loads and " + format.noun()
                + "s count each part of the demand at the nearest of these sites, wherever it goes.";
    }

    private String limits() {
        AssignmentRule rule = context.criteria().rule();
        Map<SiteAttribute, String> columns = context.criteria().siteColumns();
        String takes = context.demand().hasLoads() ? "takes a load of" : "serves";
        String text = "";
        if (rule.isEqual()) {
            text += " Every " + siteNoun() + " serves an equal share, so not all demand goes to its nearest.";
        }
        if (rule.hasCapacities()) {
            String most = columns.containsKey(SiteAttribute.CAPACITY) ? "its capacity" : format.load(rule.capacity());
            text += " No site " + takes + " more than " + most + ", so not all demand goes to its nearest.";
        }
        if (rule.hasMinLoads()) {
            String least =
                    columns.containsKey(SiteAttribute.MIN_LOAD) ? "its own minimum" : format.load(rule.minLoad());
            text += " Every site " + takes + " at least " + least + ".";
        }
        Length maxDistance = context.criteria().maxDistance();
        Length margin = context.survey().margin();
        return text
                + (maxDistance == null ? "" : " No demand is served from beyond " + context.inWords(maxDistance) + ".")
                + (margin == null
                        ? ""
                        : " The " + siteNoun() + "s keep " + context.inWords(margin) + " from every edge.");
    }

    private String demand() {
        String total = format.load(result.evaluation().weight());
        if (!result.isWeighted()) {
            return "The demand is every spot of " + region() + " alike, an area of " + total + ".";
        }
        String file = fileName(context.demand().source().orElseThrow());
        String weight = context.weightColumn();
        return "The demand is "
                + givenRows().map(rows -> rowsOf(rows) + " from ").orElse("the raster ") + file
                + (weight == null
                        ? ", with a weight of "
                        : ", weighted by " + Words.quote(weight) + ", which adds up to ")
                + total + ".";
    }

    /** The points that stand for a raster are no places of the user's. */
    private Optional<Layer> givenRows() {
        boolean isRaster = context.demand().shapes().orElse(null) instanceof DensityShapes.Cells;
        return isRaster ? Optional.empty() : context.demand().rows();
    }

    private String rowsOf(Layer rows) {
        return Figures.groupedCount(
                LayerRows.of(rows).all().features().size(),
                rows.features()
                                .get(0)
                                .geometry()
                                .filter(shape -> shape.getDimension() == 2)
                                .isPresent()
                        ? "area"
                        : "place");
    }

    private String region() {
        String source = context.referenceLayer().source();
        return result.isByFeature()
                ? (result.bareArea() > 0
                                ? "the regions"
                                : "each of "
                                        + Figures.groupedCount(result.parts().size(), "region"))
                        + " of " + fileName(source)
                : source.isEmpty() ? "the rectangle" : fileName(source);
    }

    private String allowed() {
        if (result.isScored()) {
            return "";
        }
        GivenSites candidates = context.sites().candidates();
        boolean hasRegion = result.parts().get(0).part().area() > 0;
        if (candidates.count() > 0) {
            return " Sites are chosen among "
                    + (result.hasNamedSites()
                            ? "the " + Figures.groupedCount(candidates.count(), "candidate") + " of "
                                    + fileName(candidates.layer().source())
                            : "the junctions of the roads")
                    + (hasRegion ? ", within " + region() : "") + ".";
        }
        return !result.isWeighted() ? "" : " Sites may go anywhere" + (hasRegion ? " in " + region() : "") + ".";
    }

    private String travel() {
        if (context.travel() instanceof RoadTravel roads) {
            return " " + Figures.capitalised(format.noun()) + "s are those "
                    + roads.network().modeInWords()
                    + " along the roads of " + fileName(roads.source()) + ", with the straight walk to and from them.";
        }
        return context.isStraight()
                ? " Distances are straight lines" + (context.isOnGround() ? " over the ground." : ".")
                : " Costs are read from a table.";
    }

    String answer() {
        if (!result.servesAny()) {
            return "With " + Figures.groupedCount(count(), noun()) + ", none of the demand is served.";
        }
        Score score = result.score();
        Evaluation evaluation = result.evaluation();
        String covered = Figures.ifPresent(
                evaluation.covered(), share -> Figures.covered(share) + " of the demand is " + context.coverInWords());
        String distances = format.meanAndFarthest(score.meanDistance(), score.maxDistance());
        boolean isOfCover = context.objective().reach().isPresent();
        String second = isOfCover ? distances : covered;
        List<String> own = evaluation.figures().stream()
                .map(figure -> "the " + figure.label() + " is " + Figures.of(figure))
                .toList();
        String first = isOfCover
                ? covered
                : own.isEmpty()
                        ? distances
                        : own.get(0) + (own.size() > 1 ? ": " + String.join(", and ", own.subList(1, own.size())) : "")
                                + ". " + Figures.capitalised(distances);
        return "With " + Figures.groupedCount(count(), noun()) + ", " + first + "."
                + (evaluation.isMet()
                        ? ""
                        : " That falls short of the "
                                + Words.percentage(context.objective().share()) + " that was asked for.")
                + (second.isEmpty() ? "" : " " + Figures.capitalised(second) + ".")
                + (evaluation.unserved() > 0
                        ? " " + Figures.share(evaluation.unservedShare()) + " of the demand " + unserved(context)
                                + ", and counts in neither " + format.noun() + "."
                        : "");
    }

    /**
     * The words for demand that has no site. If it has coordinates and there are no limits, the only cause is that
     * there is no route.
     */
    static String unserved(JobContext context) {
        return context.criteria().isNearest()
                        && !context.isStraight()
                        && context.demand().unlocated().unservedWeight() == 0
                ? "can reach no site"
                : "is unserved";
    }

    /** What is known of how much better other sites could do. */
    String proof() {
        Evaluation evaluation = result.evaluation();

        String others = context.hasCandidates() ? "choice" : "arrangement";
        boolean isOfFewest = context.objective().unit() == ObjectiveFunction.Unit.SITES;
        String none = "No " + others + " of "
                + (context.objective().choosesCount()
                        ? "any number of " + noun() + "s"
                        : Figures.groupedCount(count(), noun()));
        if (evaluation.isOptimal()) {
            return "The result is proven optimal. "
                    + (isOfFewest ? "Fewer sites cannot reach the share." : none + " does better.");
        }
        boolean isSampled = context.isAlongRoads() && context.demand().shapes().isPresent();
        String found = result.isScored()
                ? "The sites were given, and their figures are "
                        + (isSampled ? "for a sample of the demand." : "exact.")
                : "This is the best " + others + " found"
                        + (result.isComplete() ? "" : " before the search was stopped") + ". It is not proven optimal.";
        OptionalDouble bound = evaluation.valueBound();
        if (bound.isEmpty()
                || bound.getAsDouble() <= 0
                || !evaluation.isMet()
                || result.score().outside() > 0) {
            return found + " No limit is proven on what other sites could gain.";
        }
        double limit = bound.getAsDouble();
        ObjectiveFunction objective = context.objective();
        if (isOfFewest) {
            return found + " It takes at least " + Figures.groupedCount((long) limit, noun()) + ".";
        }
        return found + " " + none + " can " + objective.beating(vocabulary(), format.bound(objective, limit))
                + (objective.isMaximised()
                        ? ""
                        : ", so a better one could gain at most "
                                + Figures.rounded(100 * objective.gain(evaluation.value(), limit), 2, RoundingMode.UP)
                                + "%")
                + ".";
    }

    private int count() {
        return result.evaluation().sites();
    }

    private String noun() {
        return (context.fixed().count() > 0 && !context.hasStatuses() ? "new " : "") + siteNoun();
    }

    /** Sites are called "points" only where that word could not also mean demand points or the rows of a file. */
    String siteNoun() {
        return result.isWeighted() || result.hasNamedSites() || context.fixed().count() > 0 ? "site" : "point";
    }

    /** Drops the folders, which are of no use to a reader. */
    private static String fileName(String source) {
        return source.substring(Math.max(source.lastIndexOf('/'), source.lastIndexOf('\\')) + 1);
    }
}
