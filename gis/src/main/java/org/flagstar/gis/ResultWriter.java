package org.flagstar.gis;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.flagstar.drawing.Picture;
import org.flagstar.drawing.PictureFormat;
import org.flagstar.gis.internal.report.ChosenSites;
import org.flagstar.gis.internal.report.GroupReport;
import org.flagstar.gis.internal.report.HtmlReport;
import org.flagstar.gis.internal.report.Json;
import org.flagstar.gis.internal.report.LayerOutput;
import org.flagstar.gis.internal.report.Notes;
import org.flagstar.gis.internal.report.Presentation;
import org.flagstar.gis.internal.report.RangeReport;
import org.flagstar.gis.internal.report.ResultJson;
import org.flagstar.gis.internal.report.ResultPicture;
import org.flagstar.gis.internal.report.ScoreReport;
import org.flagstar.gis.internal.result.RunResults;
import org.flagstar.gis.internal.text.Words;
import org.flagstar.placement.Note;
import org.flagstar.placement.NoteCode;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;

/**
 * Gives a result, or the results of a range, in each form that the command does, with the same bytes.
 *
 * <pre>{@code
 * ResultWriter writer = ResultWriter.of(depots).withTitle("Depots").withLabel("town");
 * writer.writePicture(Path.of("depots.png"), System.err::println);
 * writer.writeReport(Path.of("depots.html"));
 * writer.write(ResultLayer.POINTS, Path.of("depots.gpkg"), System.err::println);
 * }</pre>
 *
 * <p>Each file is written whole or not at all. Where a note or a summary suggests a cure, it names the command's
 * option. Immutable, and safe to use from many threads.
 */
public final class ResultWriter {
    private static final int LONGEST_TITLE = 200;

    private final LayerResult first;
    private final RunResults runs;
    private final Presentation presentation;
    private final @Nullable List<Note> notes;
    private final String command;
    private final OptionalDouble gridMean;

    private ResultWriter(
            LayerResult first,
            RunResults runs,
            Presentation presentation,
            @Nullable List<Note> notes,
            String command,
            OptionalDouble gridMean) {
        this.first = first;
        this.runs = runs;
        this.presentation = presentation;
        this.notes = notes;
        this.command = command;
        this.gridMean = gridMean;
    }

    /** For one result, placed or scored. */
    public static ResultWriter of(LayerResult result) {
        return new ResultWriter(
                result, RunResults.of(result.internals()), Presentation.PLAIN, null, "", OptionalDouble.empty());
    }

    /**
     * For the results of one call of {@link LayerRequest#placeEach}, or some of them in the same order. The tables of a
     * range hold every run, with a column {@code n}, and its picture is the curve of the objective against the count.
     *
     * @throws IllegalArgumentException if the list is empty, or the results are not of one range
     */
    public static ResultWriter of(List<LayerResult> range) {
        if (range.isEmpty()
                || IntStream.range(0, range.size())
                        .anyMatch(run -> !range.get(run).follows(run == 0 ? null : range.get(run - 1)))) {
            throw new IllegalArgumentException("the results must be those of one range, in its order");
        }
        RunResults runs = new RunResults(
                range.stream().map(LayerResult::internals).toList(),
                range.stream().map(run -> run.countInRange().orElseThrow()).toList());
        return new ResultWriter(range.get(0), runs, Presentation.PLAIN, null, "", OptionalDouble.empty());
    }

    /**
     * Tidies a title's white space, as {@link #withTitle} does, so that a bad one can be refused before a long search.
     *
     * @throws IllegalArgumentException unless it has 1 to 200 characters
     */
    public static String checkedTitle(String text) {
        String title = Words.asName(text);
        if (title.isEmpty() || title.codePointCount(0, title.length()) > LONGEST_TITLE) {
            throw NoteCode.OUT_OF_RANGE.refusal("title must have 1 to {} characters", LONGEST_TITLE);
        }
        return title;
    }

    /** Sets the title of the picture and the report, in place of one that counts the sites. */
    public ResultWriter withTitle(String title) {
        return new ResultWriter(
                first, runs, new Presentation(checkedTitle(title), presentation.label()), notes, command, gridMean);
    }

    /**
     * Names the sites in the summary, the picture, the report, KML and GPX by a column of their own file, or of the
     * demand next to them.
     *
     * @throws InputException if no such file has that column
     */
    public ResultWriter withLabel(String column) throws InputException {
        first.request().requireLabel(column, runs.first().scored().layer());
        return new ResultWriter(first, runs, new Presentation(presentation.title(), column), notes, command, gridMean);
    }

    /** Replaces the {@link #notes}, as a caller may who has those of the readers and the writers too. */
    public ResultWriter withNotes(List<Note> all) {
        return new ResultWriter(first, runs, presentation, List.copyOf(all), command, gridMean);
    }

    /** Ends the report with a command line that repeats the result. */
    public ResultWriter withCommand(String line) {
        return new ResultWriter(first, runs, presentation, notes, line, gridMean);
    }

    /** Adds a {@linkplain LayerResult#gridMeanDistance grid mean} to the {@link #table} and the JSON of a score. */
    public ResultWriter withGridMean(double mean) {
        return new ResultWriter(first, runs, presentation, notes, command, OptionalDouble.of(mean));
    }

    /**
     * The notes that the report and the JSON list: those of every run, one for each skipped feature, and one for a
     * stop.
     */
    public List<Note> notes() {
        if (notes != null) {
            return notes;
        }
        List<Note> all = Notes.of(runs);
        if (!runs.isComplete()) {
            all.add(NoteCode.INTERRUPTED.note(
                    first.isScore()
                            ? "interrupted; the lower bound is the best proven so far"
                            : "interrupted; the points written are the best found so far"
                                    + (runs.first().isProofRequested() ? ", and the bound is the best proven" : "")));
        }
        return List.copyOf(all);
    }

    /**
     * One line, with its line end, that gives the main figures and says what is proven. If the new sites have names, a
     * line before it lists them.
     */
    public String summary() {
        return GroupReport.summary(runs)
                + (runs.isRange()
                        ? RangeReport.summary(runs)
                        : ChosenSites.line(runs.first(), presentation.label()) + ScoreReport.summary(runs.first()));
    }

    /** The figures of one result, one to a line; for a range, CSV with a row for each count. */
    public String table() {
        return runs.isRange()
                ? RangeReport.table(runs)
                : ScoreReport.table(runs.first(), gridMean) + GroupReport.table(runs.first());
    }

    /** What {@code --json} prints: one object on one line. */
    public String json() {
        return Json.line(this::writeFields);
    }

    /** Writes the {@link #json} as UTF-8, without holding it in memory. The stream is flushed and left open. */
    public void writeJson(OutputStream out) throws IOException {
        Json.printObject(out, this::writeFields);
    }

    private void writeFields(JsonGenerator json) {
        if (first.isScore()) {
            ResultJson.writeScore(runs.first(), notes(), json);
            gridMean.ifPresent(mean -> json.writeNumberProperty("gridMeanDistance", mean));
        } else {
            ResultJson.writePlaced(runs, notes(), json);
        }
    }

    /**
     * The map or, for a range, the curve.
     *
     * @throws InputException if the sites or the demand have no coordinates to draw a map of
     */
    public Picture picture() throws InputException {
        if (!hasPicture()) {
            throw new InputException(NoteCode.CONFLICT.note(LayerOutput.NEEDS_COORDINATES));
        }
        return ResultPicture.of(runs, presentation);
    }

    private boolean hasPicture() {
        return runs.isRange() || runs.first().isMappable();
    }

    /**
     * Writes the {@link #picture} as SVG or PNG, as the file's extension says.
     *
     * @param notes is told if a PNG lacks some letters
     */
    public void writePicture(Path file, Consumer<Note> notes) throws IOException {
        PictureFormat format = PictureFormat.ofFile(file).orElseThrow(() -> unknownExtension(file, ".svg or .png"));
        Picture picture = pictureFor(format, notes);
        OutputFile.write(file, out -> picture.write(format, out));
    }

    /** The {@link #picture}, after a note if that format cannot show all its letters. */
    public Picture pictureFor(PictureFormat format, Consumer<Note> notes) throws InputException {
        Picture picture = picture();
        if (format == PictureFormat.PNG && !picture.hasAllLettersForPng()) {
            notes.accept(
                    NoteCode.NO_LETTERS.note(
                            "a PNG shows only Latin, Greek and Cyrillic letters, and question marks for others; SVG shows all"));
        }
        return picture;
    }

    /** The report: one HTML page with the map, the sites and the figures, which needs no other file. */
    public String report() {
        return HtmlReport.of(runs, presentation, notes(), command);
    }

    /** Writes the {@link #report} as UTF-8. */
    public void writeReport(Path file) throws IOException {
        byte[] page = report().getBytes(StandardCharsets.UTF_8);
        OutputFile.write(file, out -> out.write(page));
    }

    /** Writes a table in the format that the file's extension says. */
    public void write(ResultLayer layer, Path file, Consumer<Note> notes) throws IOException {
        write(
                layer,
                LayerFormat.ofFile(file)
                        .orElseThrow(
                                () -> unknownExtension(file, ".txt, .csv, .geojson, .gpkg, .xlsx, .kml, .kmz or .gpx")),
                file,
                notes);
    }

    /**
     * Writes a table as {@link LayerWriter} does. Sites without coordinates are written by their names.
     *
     * @param notes is told what had to be renamed or could not be carried
     * @throws InputException if the result has no such table, as a raster has no assignments, or the format cannot hold
     *     it
     */
    public void write(ResultLayer layer, LayerFormat format, Path file, Consumer<Note> notes) throws IOException {
        new LayerOutput(runs, layer, presentation.label()).write(format, file, notes);
    }

    /** The same, in any format but GeoPackage, to a stream that is flushed and left open. */
    public void write(ResultLayer layer, LayerFormat format, OutputStream out, Consumer<Note> notes)
            throws IOException {
        new LayerOutput(runs, layer, presentation.label()).write(format, out, notes);
    }

    /**
     * Writes every table that the result has, and its picture, into a folder, which is made if need be. They are
     * {@code points}, {@code cells} and {@code assignments}, as GeoPackages or, without coordinates, as CSV, and
     * {@code picture.svg}.
     */
    public void writeFolder(Path folder, Consumer<Note> notes) throws IOException {
        Files.createDirectories(folder);
        for (ResultLayer layer : ResultLayer.values()) {
            LayerOutput output = new LayerOutput(runs, layer, presentation.label());
            LayerFormat format = output.hasCoordinates() ? LayerFormat.GEOPACKAGE : LayerFormat.CSV;
            if (output.obstacleTo(format).isEmpty()) {
                output.write(
                        format,
                        folder.resolve(
                                layer.name().toLowerCase(Locale.ROOT) + (output.hasCoordinates() ? ".gpkg" : ".csv")),
                        notes);
            }
        }
        if (hasPicture()) {
            writePicture(folder.resolve("picture.svg"), notes);
        }
    }

    private static InputException unknownExtension(Path file, String known) {
        return new InputException(file.toString(), NoteCode.UNWRITABLE.note("must end in {}", known));
    }
}
