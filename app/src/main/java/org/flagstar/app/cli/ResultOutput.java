package org.flagstar.app.cli;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.flagstar.app.job.Argument;
import org.flagstar.app.job.JobOption;
import org.flagstar.app.job.Option;
import org.flagstar.app.job.PlaceJob;
import org.flagstar.app.job.UsageException;
import org.flagstar.gis.CostWriter;
import org.flagstar.gis.Crs;
import org.flagstar.gis.InputException;
import org.flagstar.gis.Layer;
import org.flagstar.gis.LayerFormat;
import org.flagstar.gis.LayerRequest;
import org.flagstar.gis.LayerWriter;
import org.flagstar.gis.ResultLayer;
import org.flagstar.gis.ResultWriter;
import org.flagstar.placement.Note;
import org.jspecify.annotations.Nullable;

/**
 * The options that say where the points, cells, assignments, costs, picture and report go. Whatever can be refused is refused
 * before the search, which may be long.
 */
final class ResultOutput {
    static final Option OUTPUT =
            Option.output("Write a table or a GIS file, or draw a picture, as its extension says.");
    static final Option FORMAT = Option.oneOf(
            "--format",
            "F",
            List.of("plain", "csv", "geojson", "gpkg", "xlsx", "kml", "kmz", "gpx", "svg", "png"),
            "plain, csv, geojson, gpkg, xlsx, kml, kmz, gpx, svg or png. Default: by the extension, or plain.");
    static final Option CELLS =
            Option.withValue("--cells", "FILE", "Write a table or a GIS file of the area that each point serves.");
    static final Option ASSIGNMENTS = Option.withValue(
            "--assignments", "FILE", "Write a table or a GIS file of the demand, with sites and distances.");
    static final Option WRITE_COSTS = Option.withValue(
            "--write-costs", "FILE", "Write the cost of each pair of a site and a demand, as CSV for --costs.");
    static final Option REPORT = Option.withValue(
            "--report", "FILE", "Write a report with the map, the sites and the figures, as one .html file.");
    static final Option FOLDER = Option.withValue(
            "--folder", "FOLDER", "Write the points, cells, assignments and picture that apply into an empty folder.");

    /** The options that are not on the first screen of the help, as {@link #OUTPUT} is. */
    static final List<Option> FURTHER = List.of(FORMAT, CELLS, ASSIGNMENTS, WRITE_COSTS, REPORT, FOLDER);

    private record Target(Argument name, Path file, LayerFormat format) {}

    private final LayerFormat streamFormat;
    private final @Nullable Target points;
    private final @Nullable Target cells;
    private final @Nullable PictureOutput picture;
    private final @Nullable Target assignments;
    private final @Nullable Path costs;
    private final @Nullable Path report;
    private final @Nullable Path folder;
    private final Arguments arguments;
    private @Nullable CostWriter costWriter;

    ResultOutput(Arguments arguments, List<Path> inputs) throws UsageException {
        Argument named = arguments.value(FORMAT);
        Optional<LayerFormat> format = named == null ? Optional.empty() : LayerFormat.named(named.text());
        Argument output = arguments.value(OUTPUT);
        Path file = output == null ? null : OutputPaths.freeFile(output, inputs);
        picture = PictureOutput.of(named, file);
        if (named != null && format.isEmpty() && picture == null) {
            throw named.mustBeOneOf(FORMAT.choices());
        }
        streamFormat = format.orElse(LayerFormat.PLAIN);
        if (output == null && streamFormat == LayerFormat.GEOPACKAGE) {
            throw new UsageException("a GeoPackage cannot go to standard output; add -o FILE");
        }
        points = output == null || file == null || picture != null ? null : pointsTarget(output, file, format);
        Argument cellsName = arguments.value(CELLS);
        cells = cellsName == null ? null : tableTarget(cellsName, inputs);
        if (file != null && cells != null && OutputPaths.isSame(file, cells.file())) {
            throw cells.name().mustBe("another file than that of --output");
        }

        Argument rowsName = arguments.value(ASSIGNMENTS);
        assignments = rowsName == null ? null : tableTarget(rowsName, inputs);
        Argument folderName = arguments.value(FOLDER);
        folder = folderName == null ? null : OutputPaths.emptyFolder(folderName);
        if (arguments.has(JobOption.TO_CRS)
                && picture != null
                && !writesLayer()
                && !arguments.has(REPORT)
                && !arguments.has(Syntax.JSON)) {
            throw new UsageException("--to-crs cannot go with a picture alone, which is drawn on a map of its own");
        }
        for (Path other : new Path[] {file, cells == null ? null : cells.file()}) {
            if (assignments != null && other != null && OutputPaths.isSame(assignments.file(), other)) {
                throw assignments.name().mustBe("another file than those of --output and --cells");
            }
        }
        Argument costsName = arguments.value(WRITE_COSTS);
        costs = costsName == null ? null : costsFile(costsName, arguments, inputs);
        this.arguments = arguments;
        Argument reportName = arguments.value(REPORT);
        report = reportName == null ? null : reportFile(reportName, file, inputs);
        if (arguments.has(JobOption.TITLE) && picture == null && report == null && folder == null) {
            throw new UsageException("--title needs a picture or a report; add -o FILE.svg or --report FILE.html");
        }
        PlaceJob.checkTitle(arguments);
    }

    private static Path costsFile(Argument name, Arguments arguments, List<Path> inputs) throws UsageException {
        Path file = OutputPaths.freeFile(name, inputs);
        if (LayerFormat.ofFile(file).orElse(null) != LayerFormat.CSV) {
            throw name.mustBe("a .csv file");
        }
        for (Option other : List.of(OUTPUT, CELLS, ASSIGNMENTS)) {
            Argument otherName = arguments.value(other);
            if (otherName != null && OutputPaths.isSame(file, otherName.path())) {
                throw name.mustBe("another file than that of " + other.longName());
            }
        }
        return file;
    }

    private static Path reportFile(Argument name, @Nullable Path output, List<Path> inputs) throws UsageException {
        Path file = OutputPaths.freeFile(name, inputs);
        if (!name.text().matches("(?is).*\\.html?")) {
            throw name.mustBe("a .html file, which a browser can print as PDF");
        }
        if (output != null && OutputPaths.isSame(file, output)) {
            throw name.mustBe("another file than that of --output");
        }
        return file;
    }

    /** Whether the sites or their cells are written in a format that shows their names. */
    private boolean writesNames() {
        return (points == null ? streamFormat : points.format()).hasPlacemarks()
                || (cells != null && cells.format().hasPlacemarks());
    }

    boolean writesLayer() {
        return points != null || cells != null || assignments != null || folder != null;
    }

    /**
     * Refuses outputs that cannot show a range of counts. Its points need a column that says which run each is from.
     */
    void requireFitForRange() throws UsageException {
        if (arguments.has(JobOption.LABEL) && report == null && !writesNames()) {
            throw new UsageException(
                    "--label cannot go with the curve of FROM..TO, which shows no sites; add --report FILE.html");
        }
        if (points != null
                ? points.format() == LayerFormat.PLAIN
                : arguments.has(FORMAT) && picture == null && streamFormat == LayerFormat.PLAIN) {
            throw new UsageException("FROM..TO cannot go with plain lines, which have no column for N; write CSV");
        }
    }

    /** Whether a format was named for standard output. */
    boolean fillsStandardOutput() {
        return arguments.has(FORMAT) && !arguments.has(OUTPUT);
    }

    /** Refuses outputs that need coordinates, where a table of costs has only names. */
    private void requireCoordinates(LayerRequest request, boolean isRange) throws UsageException {
        String cure = request.hasSiteCoordinates() ? "--demand" : "--candidates";
        if (picture != null && !isRange && !(request.hasSiteCoordinates() && request.hasDemandCoordinates())) {
            throw new UsageException("a picture needs coordinates; give " + cure + " a file that has them");
        }
        LayerFormat format = points == null ? streamFormat : points.format();
        if (!request.hasSiteCoordinates() && format != LayerFormat.PLAIN && format != LayerFormat.CSV) {
            throw new UsageException("sites without coordinates can be written only as plain names or as CSV;"
                    + " give --candidates a file that has them");
        }
        if (assignments != null && !request.hasDemandCoordinates() && assignments.format() != LayerFormat.CSV) {
            throw assignments.name().mustBe("a .csv file, as the demand has no coordinates");
        }
    }

    void requireWritable(LayerRequest request, boolean isRange) throws InputException, UsageException {
        requireCoordinates(request, isRange);
        Crs crs = request.outputCrs();
        if (points == null) {
            LayerWriter.requireWritable(crs, streamFormat, "standard output");
        }
        for (Target target : new Target[] {points, cells, assignments}) {
            if (target != null) {
                LayerWriter.requireWritable(crs, target.format(), target.file());
            }
        }
    }

    /**
     * Refuses costs that could not be written, or prepares them for {@link #writeFiles}.
     *
     * @param scored the points to score, if any
     */
    void prepareCosts(LayerRequest request, @Nullable Layer scored) throws InputException {
        costWriter = costs == null ? null : CostWriter.of(request, arguments.text(JobOption.DEMAND_ID), scored);
    }

    /**
     * Tells the result's notes, and writes the files that were asked for.
     *
     * @return the writer with every note of the run, for what goes to standard output
     */
    ResultWriter writeFiles(ResultWriter plain, NoteLog notes) throws IOException {
        ResultWriter writer = PlaceJob.present(arguments, plain);
        notes.tell(writer.notes());
        if (points != null) {
            writer.write(ResultLayer.POINTS, points.format(), points.file(), notes);
        }
        if (picture != null && picture.file() != null) {
            picture.write(writer.pictureFor(picture.format(), notes), OutputStream.nullOutputStream());
        }
        if (cells != null) {
            writer.write(ResultLayer.CELLS, cells.format(), cells.file(), notes);
        }
        if (assignments != null) {
            writer.write(ResultLayer.ASSIGNMENTS, assignments.format(), assignments.file(), notes);
        }
        if (costWriter != null && costs != null) {
            costWriter.write(costs, notes);
        }
        if (folder != null) {
            writer.writeFolder(folder, notes);
        }
        // The report comes last, as it lists the notes.
        writer = writer.withNotes(notes.all());
        if (report != null) {
            writer.withCommand(arguments.commandLine(List.of(JobOption.THREADS, RunReporter.PROGRESS, Syntax.QUIET)))
                    .writeReport(report);
        }
        return writer;
    }

    /** Prints the points or their picture, unless they go to a file. */
    void print(ResultWriter writer, OutputStream out, Consumer<Note> notes) throws IOException {
        if (picture != null && picture.file() == null) {
            picture.write(writer.pictureFor(picture.format(), notes), out);
        } else if (picture == null && points == null) {
            writer.write(ResultLayer.POINTS, streamFormat, out, notes);
        }
    }

    private static Target pointsTarget(Argument name, Path file, Optional<LayerFormat> stated) throws UsageException {
        Optional<LayerFormat> format = stated.isPresent() ? stated : LayerFormat.ofFile(file);
        if (format.isEmpty()) {
            throw name.mustBe(
                    "a .txt, .csv, .geojson, .gpkg, .xlsx, .kml, .kmz, .gpx, .svg or .png file, or come with --format");
        }
        return new Target(name, file, format.get());
    }

    private static Target tableTarget(Argument name, List<Path> inputs) throws UsageException {
        Path file = OutputPaths.freeFile(name, inputs);
        LayerFormat format = LayerFormat.ofFile(file).orElse(LayerFormat.PLAIN);
        if (format == LayerFormat.PLAIN) {
            throw name.mustBe("a .csv, .geojson, .gpkg, .xlsx, .kml, .kmz or .gpx file");
        }
        return new Target(name, file, format);
    }
}
