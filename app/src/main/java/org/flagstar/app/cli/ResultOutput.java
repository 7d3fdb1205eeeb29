package org.flagstar.app.cli;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.flagstar.app.job.Argument;
import org.flagstar.app.job.JobOptions;
import org.flagstar.app.job.Option;
import org.flagstar.app.job.PresentationOptions;
import org.flagstar.app.job.UsageException;
import org.flagstar.app.report.HtmlReport;
import org.flagstar.app.report.Presentation;
import org.flagstar.app.report.ResultLayer;
import org.flagstar.app.report.ResultPicture;
import org.flagstar.drawing.Picture;
import org.flagstar.drawing.PictureFormat;
import org.flagstar.gis.Crs;
import org.flagstar.gis.InputException;
import org.flagstar.gis.Layer;
import org.flagstar.gis.LayerFormat;
import org.flagstar.gis.OutputFile;
import org.flagstar.gis.internal.format.LayerExporter;
import org.flagstar.gis.internal.format.PlainLines;
import org.flagstar.gis.internal.result.Result;
import org.flagstar.gis.internal.result.ResultTable;
import org.flagstar.gis.internal.result.Runs;
import org.flagstar.gis.internal.solve.LayerJob;
import org.flagstar.placement.Note;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.RefusalException;
import org.jspecify.annotations.Nullable;

/** Where points, cells and pictures go. All that can be refused is refused before the search, which may be long. */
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
    static final Option REPORT = Option.withValue(
            "--report", "FILE", "Write a report with the map, the sites and the figures, as one .html file.");
    static final List<Option> ALL = List.of(
            OUTPUT,
            FORMAT,
            CELLS,
            ASSIGNMENTS,
            REPORT,
            FolderOutput.FOLDER,
            PresentationOptions.TITLE,
            PresentationOptions.LABEL);

    private record Target(Argument name, Path file, LayerFormat format) {}

    private final LayerFormat streamFormat;
    private final @Nullable Target points;
    private final @Nullable Target cells;
    private final @Nullable PictureOutput picture;
    private final @Nullable Target assignments;
    private final @Nullable Path report;
    private final @Nullable FolderOutput folder;
    private final Arguments arguments;

    /** Null unless there is a picture or a report. */
    private final @Nullable Presentation presentation;

    ResultOutput(Arguments arguments, List<Path> inputs) throws UsageException {
        Argument named = arguments.value(FORMAT);
        Optional<LayerFormat> format = named == null ? Optional.empty() : LayerFormat.named(named.text());
        Argument output = arguments.value(OUTPUT);
        Path file = output == null ? null : freeFile(output, inputs);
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
        cells = cellsName == null ? null : cellsTarget(cellsName, inputs);
        if (file != null && cells != null && isSame(file, cells.file())) {
            throw cells.name().mustBe("another file than that of --output");
        }

        Argument rowsName = arguments.value(ASSIGNMENTS);
        assignments = rowsName == null ? null : cellsTarget(rowsName, inputs);
        folder = FolderOutput.of(arguments);
        if (arguments.has(JobOptions.TO_CRS)
                && picture != null
                && !writesLayer()
                && !arguments.has(REPORT)
                && !arguments.has(Syntax.JSON)) {
            throw new UsageException("--to-crs cannot go with a picture alone, which is drawn on a map of its own");
        }
        for (Path other : new Path[] {file, cells == null ? null : cells.file()}) {
            if (assignments != null && other != null && isSame(assignments.file(), other)) {
                throw assignments.name().mustBe("another file than those of --output and --cells");
            }
        }
        this.arguments = arguments;
        Argument reportName = arguments.value(REPORT);
        report = reportName == null ? null : reportFile(reportName, file, inputs);
        boolean isShown = picture != null || report != null || folder != null;
        for (Option option : PresentationOptions.ALL) {
            if (arguments.has(option) && !isShown) {
                throw new UsageException(
                        option.longName() + " needs a picture or a report; add -o FILE.svg or --report FILE.html");
            }
        }
        presentation = isShown ? PresentationOptions.of(arguments) : null;
    }

    private static Path reportFile(Argument name, @Nullable Path output, List<Path> inputs) throws UsageException {
        Path file = freeFile(name, inputs);
        if (!name.text().matches("(?is).*\\.html?")) {
            throw name.mustBe("a .html file, which a browser can print as PDF");
        }
        if (output != null && isSame(file, output)) {
            throw name.mustBe("another file than that of --output");
        }
        return file;
    }

    /** Takes the points to score, if any. */
    void requireLabelIn(LayerJob job, @Nullable Layer scored) throws InputException {
        if (presentation != null) {
            presentation.requireLabelIn(job, scored);
        }
    }

    /** Writes the report, if one was asked for. It comes last, as it lists the notes. */
    void writeReport(Runs runs, List<Note> notes) throws IOException {
        if (report != null) {
            String command = arguments.spelt(List.of(JobOptions.THREADS, Commentary.PROGRESS, Syntax.QUIET));
            byte[] page = HtmlReport.of(runs, Objects.requireNonNull(presentation), notes, command)
                    .getBytes(StandardCharsets.UTF_8);
            OutputFile.write(report, out -> out.write(page));
        }
    }

    private void draw(PictureOutput target, Runs runs, OutputStream out, Consumer<Note> notes) throws IOException {
        Picture drawn = ResultPicture.of(runs, Objects.requireNonNull(presentation));
        if (target.format() == PictureFormat.PNG && !drawn.hasAllLettersForPng()) {
            notes.accept(
                    NoteCode.NO_LETTERS.note(
                            "a PNG shows only Latin, Greek and Cyrillic letters, and question marks for others; SVG shows all"));
        }
        target.write(drawn, out);
    }

    boolean writesLayer() {
        return points != null || cells != null || assignments != null || folder != null;
    }

    /** The points of a range need a column that says which run they are of. */
    void requireColumns(Arguments arguments) throws UsageException {
        if (arguments.has(PresentationOptions.LABEL) && report == null) {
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
    boolean fillsStandardOutput(Arguments arguments) {
        return arguments.has(FORMAT) && !arguments.has(OUTPUT);
    }

    /** Without coordinates there is no map, and only a plain table. */
    private void requirePlaces(LayerJob job, boolean isRange) throws UsageException {
        String cure = job.hasSitePlaces() ? "--demand" : "--candidates";
        if (picture != null && !isRange && !(job.hasSitePlaces() && job.hasDemandPlaces())) {
            throw new UsageException("a picture needs coordinates; give " + cure + " a file that has them");
        }
        LayerFormat format = points == null ? streamFormat : points.format();
        if (!job.hasSitePlaces() && format != LayerFormat.PLAIN && format != LayerFormat.CSV) {
            throw new UsageException("sites without coordinates can be written only as plain names or as CSV;"
                    + " give --candidates a file that has them");
        }
        if (assignments != null && !job.hasDemandPlaces() && assignments.format() != LayerFormat.CSV) {
            throw assignments.name().mustBe("a .csv file, as the demand has no coordinates");
        }
    }

    void requireWritable(LayerJob job, boolean isRange) throws InputException, UsageException {
        requirePlaces(job, isRange);
        Crs crs = job.outputCrs();
        if (points == null) {
            LayerExporter.requireFit(crs, streamFormat, "standard output");
        }
        for (Target target : new Target[] {points, cells, assignments}) {
            if (target != null) {
                LayerExporter.requireWritable(crs, target.format(), target.file());
            }
        }
    }

    /** Writes the files that were asked for. */
    void writeFiles(Runs runs, Consumer<Note> notes) throws IOException {
        Result result = runs.first();
        boolean hasPlaces = ResultLayer.POINTS.hasPlaces(result);
        if (points != null && !hasPlaces && points.format() == LayerFormat.PLAIN) {
            LayerExporter.writeNames(namesOf(result), points.file());
        } else if (points != null) {
            writeLayer(ResultLayer.POINTS, runs, points.format(), points.file(), notes);
        }
        if (picture != null && picture.file() != null) {
            draw(picture, runs, OutputStream.nullOutputStream(), notes);
        }
        if (cells != null) {
            writeLayer(ResultLayer.CELLS, runs, cells.format(), cells.file(), notes);
        }
        if (assignments != null) {
            writeLayer(ResultLayer.ASSIGNMENTS, runs, assignments.format(), assignments.file(), notes);
        }
        if (folder != null) {
            folder.write(runs, Objects.requireNonNull(presentation), notes);
        }
    }

    /** Cells and rows are converted as they are written, so only then does one turn out to have no place in the system. */
    static void writeLayer(ResultLayer layer, Runs runs, LayerFormat format, Path file, Consumer<Note> notes)
            throws IOException {
        try {
            layer.write(runs, format, file, notes);
        } catch (RefusalException refusal) {
            if (refusal.note().code() != NoteCode.CRS_MISMATCH) {
                throw refusal;
            }
            throw new InputException(
                    file.toString(),
                    NoteCode.CRS_MISMATCH.note(
                            "was not written, as {} lies beyond the map of its coordinate system; choose one that has room for it",
                            layer.row()));
        }
    }

    /** Prints the points or their picture, unless they go to a file. */
    void print(Runs runs, OutputStream out, Consumer<Note> notes) throws IOException {
        Result result = runs.first();
        boolean hasPlaces = ResultLayer.POINTS.hasPlaces(result);
        if (picture != null) {
            if (picture.file() == null) {
                draw(picture, runs, out, notes);
            }
        } else if (points == null && !hasPlaces && streamFormat == LayerFormat.PLAIN) {
            PlainLines.writeNames(namesOf(result), out);
        } else if (points == null && !hasPlaces) {
            LayerExporter.writeBare(ResultTable.ofPoints(runs), out, notes);
        } else if (points == null && streamFormat == LayerFormat.PLAIN) {
            PlainLines.write(result.visits(), runs.decimals(), out);
        } else if (points == null) {
            LayerExporter.write(ResultTable.ofPoints(runs), runs.decimals(), streamFormat, out, notes);
        }
    }

    private static List<String> namesOf(Result result) {
        return result.names().stream().map(Objects::requireNonNull).toList();
    }

    private static Target pointsTarget(Argument name, Path file, Optional<LayerFormat> stated) throws UsageException {
        Optional<LayerFormat> format = stated.isPresent() ? stated : LayerFormat.ofFile(file);
        if (format.isEmpty()) {
            throw name.mustBe(
                    "a .txt, .csv, .geojson, .gpkg, .xlsx, .kml, .kmz, .gpx, .svg or .png file, or come with --format");
        }
        return new Target(name, file, format.get());
    }

    private static Target cellsTarget(Argument name, List<Path> inputs) throws UsageException {
        Path file = freeFile(name, inputs);
        LayerFormat format = LayerFormat.ofFile(file).orElse(LayerFormat.PLAIN);
        if (format == LayerFormat.PLAIN) {
            throw name.mustBe("a .csv, .geojson, .gpkg, .xlsx, .kml, .kmz or .gpx file");
        }
        return new Target(name, file, format);
    }

    static Path freeFile(Argument name, List<Path> inputs) throws UsageException {
        Path file = name.path();
        if (Files.isDirectory(file) || !Files.isDirectory(file.toAbsolutePath().resolveSibling("."))) {
            throw name.mustBe("a file in a folder that exists");
        }
        for (Path input : inputs) {
            if (isSame(file, input) || isSidecar(file, input)) {
                throw name.mustBe("another file than the input");
            }
        }
        return file;
    }

    /** A Shapefile is several files, and may be named by any of them. */
    private static boolean isSidecar(Path file, Path input) {
        String name = String.valueOf(input.getFileName());
        String stem = name.substring(0, name.lastIndexOf('.') + 1);
        for (String extension : List.of("shp", "shx", "dbf", "prj", "cpg")) {
            if (isSame(file, input.resolveSibling(stem + extension))
                    || isSame(file, input.resolveSibling(stem + extension.toUpperCase(Locale.ROOT)))) {
                return true;
            }
        }
        return false;
    }

    /** Under any of a file's names, and also if it does not exist yet. */
    private static boolean isSame(Path a, Path b) {
        try {
            if (Files.exists(a) && Files.exists(b)) {
                return Files.isSameFile(a, b);
            }
            return String.valueOf(a.getFileName()).equals(String.valueOf(b.getFileName()))
                    && Files.isSameFile(
                            a.toAbsolutePath().resolveSibling("."),
                            b.toAbsolutePath().resolveSibling("."));
        } catch (IOException missingFolder) {
            return false;
        }
    }
}
