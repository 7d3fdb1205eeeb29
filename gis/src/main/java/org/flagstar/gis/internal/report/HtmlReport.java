package org.flagstar.gis.internal.report;

import java.util.List;
import java.util.Objects;
import org.flagstar.gis.internal.result.Result;
import org.flagstar.gis.internal.result.RunResults;
import org.flagstar.placement.Note;

/**
 * Lays out the HTML report of a result: the question, the answer, the map, the tables and what is proven.
 * {@link Narrative} writes its sentences, and {@link ReportTables} its tables. The page needs no other file, and prints
 * on A4 and Letter.
 */
public final class HtmlReport {
    /**
     * The most sites or notes that are listed, which is some twenty-five printed pages. The runs of a range share these
     * rows.
     */
    private static final int MOST_ROWS = 1000;

    /** Each run of a range may list this many sites, even if together they then exceed {@link #MOST_ROWS}. */
    private static final int LEAST_ROWS_OF_A_RUN = 50;

    /** A range with more runs than this has no maps. */
    private static final int MOST_MAPS = 12;

    /** A section with at most this many rows is kept on one printed page. */
    static final int SHORT_SECTION_ROWS = 12;

    private final RunResults runs;
    private final Presentation presentation;
    private final QuantityFormat format;
    private final Html page;
    private final ReportTables tables;

    private HtmlReport(RunResults runs, Presentation presentation) {
        this.runs = runs;
        this.presentation = presentation;
        format = new QuantityFormat(runs.first());
        Narrative first = narrativeOf(runs.first());
        page = new Html(Objects.requireNonNullElse(
                presentation.title(), runs.isRange() ? first.heading(counts()) : first.heading()));
        tables = new ReportTables(page, presentation, format);
    }

    /**
     * The whole page, to be written as UTF-8.
     *
     * @param notes all that the user was told
     * @param command what repeats the result in a shell; empty to leave it out
     */
    public static String of(RunResults runs, Presentation presentation, List<Note> notes, String command) {
        HtmlReport report = new HtmlReport(runs, presentation);
        if (runs.isRange()) {
            report.addRange();
        } else {
            report.addResult(runs.first());
        }
        return report.finish(notes, command);
    }

    private void addResult(Result result) {
        Narrative narrative = narrativeOf(result);
        page.section("The question", true).add("p", narrative.question() + " " + narrative.assumptions());
        page.section("The answer", false).add("p", narrative.answer());
        addMap(result);
        tables.addComparison(result);
        GroupReport.of(result, format).ifPresent(groups -> groups.addSection(page, MOST_ROWS));
        if (result.score().count() > 0) {
            page.section("The " + narrative.siteNoun() + "s", result.score().count() <= SHORT_SECTION_ROWS);
            tables.addSites(result, MOST_ROWS);
            tables.addOrder(result, MOST_ROWS);
        }
        if (result.servesAny()) {
            tables.addDistribution(result);
        }
        page.section("What is proven", true).add("p", narrative.proof());
    }

    private void addRange() {
        List<Result> results = runs.results();
        Narrative first = narrativeOf(runs.first());
        page.section("The question", true).add("p", first.question(counts()) + " " + first.assumptions());
        String last = results.size() > 1
                ? " " + narrativeOf(results.get(results.size() - 1)).answer()
                : "";
        page.section("The answer", false)
                .add(
                        "p",
                        RangeReport.cheapest(runs).stream()
                                .mapToObj(best -> "The best of these counts is " + runs.count(best) + ". "
                                        + narrativeOf(results.get(best)).answer())
                                .findAny()
                                .orElse(first.answer() + last));
        page.figure(RangeReport.curve(runs, null));
        tables.addRuns(runs);
        for (Result result : results) {
            Narrative narrative = narrativeOf(result);
            page.section(narrative.heading(), result.score().count() <= SHORT_SECTION_ROWS)
                    .add("p", narrative.answer() + " " + narrative.proof());
            tables.addChanges(result, ChosenSites.NAMED);
            if (results.size() <= MOST_MAPS) {
                addMap(result);
            }
            int most = Math.max(LEAST_ROWS_OF_A_RUN, MOST_ROWS / results.size());
            tables.addSites(result, most);
            GroupReport.of(result, format).ifPresent(groups -> groups.addTo(page, most));
            tables.addOrder(result, most);
        }
    }

    private void addMap(Result result) {
        if (result.isMappable()) {
            page.figure(
                    ResultPicture.mapOf(result, presentation).withoutCaption().picture());
        }
    }

    private String finish(List<Note> notes, String command) {
        if (!notes.isEmpty()) {
            page.section("Notes", notes.size() <= SHORT_SECTION_ROWS)
                    .list(notes.stream().limit(MOST_ROWS).map(Notes::message).toList());
            if (notes.size() > MOST_ROWS) {
                page.add("p", "The list ends after " + MOST_ROWS + " of " + notes.size() + " notes.");
            }
        }
        if (!command.isEmpty()) {
            page.section("To repeat this", true)
                    .add(
                            "p",
                            runs.isComplete()
                                    ? "With the same files and the same version of Flagstar, this command gives the same result."
                                    : "This command was stopped early. If it runs to its end, it may give a better result.")
                    .add("pre", command);
        }
        runs.first().context().travel().credit().ifPresent(credit -> page.add("small", credit + "."));
        return page.finish();
    }

    private Narrative narrativeOf(Result result) {
        return new Narrative(result, format);
    }

    private String counts() {
        return runs.count(0) + " to " + runs.count(runs.results().size() - 1);
    }
}
