package org.flagstar.app.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.flagstar.app.cli.Syntax.Option;
import org.flagstar.app.job.Argument;
import org.flagstar.app.job.UsageException;
import org.flagstar.gis.Crs;
import org.flagstar.gis.InputException;
import org.flagstar.gis.Layer;
import org.flagstar.gis.LayerReader;
import org.flagstar.gis.LayerRequest;
import org.jspecify.annotations.Nullable;

/** What {@code place} and {@code score} share: the region, as W H or as a file, the demand and the fixed sites. */
final class RegionOptions {
    static final Option REGION =
            Option.withValue("--region", "FILE", "Polygons in place of W H: WKT, GeoJSON, Shapefile or GeoPackage.");
    static final Option LAYER = Option.withValue("--layer", "NAME", "The layer to read, where the file has several.");
    static final Option WHERE = Option.withValue("--where", "KEY=VALUE", "Only the features with this attribute.");
    static final Option EACH = Option.flag("--each", "Take every feature by itself, not their union.");
    static final Option CRS =
            Option.withValue("--crs", "CRS", "State or correct the input's system: an EPSG code, or planar.");
    static final Option FIXED = Option.withValue("--fixed", "FILE", "Existing sites, which serve too but stay put.");

    static final Option DEMAND =
            Option.withValue("--demand", "FILE", "Points to serve, such as towns: a table or a GIS file.");
    static final Option WEIGHT =
            Option.withValue("--weight", "COLUMN", "The column that has each demand point's weight. Default: 1 each.");
    static final Option DEMAND_LAYER =
            Option.withValue("--demand-layer", "NAME", "The demand's layer, where --layer names the region's.");
    static final List<Option> ALL = List.of(REGION, LAYER, WHERE, CRS, DEMAND, WEIGHT, DEMAND_LAYER, FIXED, EACH);

    private final Arguments arguments;
    private final List<Argument> operands;

    /** Takes the names of the operands that come before W and H. */
    RegionOptions(Arguments arguments, String... leading) throws UsageException {
        this.arguments = arguments;
        boolean hasFile = arguments.hasAny(REGION, DEMAND);
        for (Option option : List.of(LAYER, WHERE, CRS)) {
            if (arguments.has(option) && !hasFile) {
                throw new UsageException(option.longName() + " needs --region or --demand");
            }
        }
        arguments.refuseTogether(EACH, DEMAND);
        arguments.requireWith(EACH, REGION);
        arguments.requireWith(WEIGHT, DEMAND);
        arguments.requireWith(DEMAND_LAYER, DEMAND);
        if (!arguments.has(REGION)) {
            arguments.refuseTogether(LAYER, DEMAND_LAYER);
        }
        List<String> names = new ArrayList<>(List.of(leading));
        if (!hasFile) {
            names.addAll(List.of("W", "H"));
        }
        operands = arguments.operands(names.toArray(new String[0]));
    }

    /** The leading operand. */
    Argument first() {
        return operands.get(0);
    }

    double width() throws UsageException {
        return operands.get(operands.size() - 2).size();
    }

    double height() throws UsageException {
        return operands.get(operands.size() - 1).size();
    }

    /** The files that {@link #read} reads. */
    List<Path> files() throws UsageException {
        List<Path> files = new ArrayList<>();
        for (Option option : List.of(REGION, DEMAND, FIXED)) {
            Argument file = arguments.value(option);
            if (file != null) {
                files.add(file.path());
            }
        }
        return files;
    }

    LayerRequest read(Consumer<String> notes) throws UsageException, InputException {
        Argument stated = arguments.value(CRS);
        Crs crs = stated == null ? null : stated.readBy(Crs::parse);
        LayerRequest request = readDemandAndRegion(crs, notes);
        request = crs == null ? request : request.withCrs(crs);
        request = arguments.has(EACH) ? request.eachFeature() : request;
        Argument fixed = arguments.value(FIXED);
        return fixed == null ? request : request.withFixed(LayerReader.readPoints(fixed.path(), notes));
    }

    /** --layer and --where choose from the region's file if there is one, and else from the demand's. */
    private LayerRequest readDemandAndRegion(@Nullable Crs crs, Consumer<String> notes)
            throws UsageException, InputException {
        Argument where = arguments.value(WHERE);
        if (where != null && where.text().indexOf('=') < 1) {
            throw where.mustBe("KEY=VALUE, as in name=Italy");
        }
        Argument region = arguments.value(REGION);
        Argument demand = arguments.value(DEMAND);
        LayerRequest inRegion = region == null
                ? null
                : LayerRequest.of(chosen(layerOf(LayerReader::read, region.path(), text(LAYER), crs, notes)));
        if (demand == null) {
            return inRegion != null ? inRegion : LayerRequest.rectangle(width(), height());
        }
        String name = text(region == null && arguments.has(LAYER) ? LAYER : DEMAND_LAYER);
        Layer points = layerOf(LayerReader::readPoints, demand.path(), name, crs, notes);
        return inRegion != null
                ? inRegion.withDemand(points, text(WEIGHT))
                : LayerRequest.ofDemand(chosen(points), text(WEIGHT));
    }

    private Layer chosen(Layer layer) throws InputException {
        String where = text(WHERE);
        return where == null
                ? layer
                : layer.where(where.substring(0, where.indexOf('=')), where.substring(where.indexOf('=') + 1));
    }

    private @Nullable String text(Option option) {
        Argument value = arguments.value(option);
        return value == null ? null : value.text();
    }

    private interface Reading {
        Layer read(Path file, @Nullable String name, @Nullable Crs crs, Consumer<String> notes) throws InputException;
    }

    /** What the file itself claims is kept if it can be read, as --crs also corrects points that claim the same. */
    private static Layer layerOf(
            Reading reading, Path file, @Nullable String name, @Nullable Crs crs, Consumer<String> notes)
            throws InputException {
        List<String> firstNotes = new ArrayList<>();
        try {
            Layer layer = reading.read(file, name, null, firstNotes::add);
            firstNotes.forEach(notes);
            return layer;
        } catch (InputException refusal) {
            if (crs == null || !Files.isRegularFile(file)) {
                throw refusal;
            }
            return reading.read(file, name, crs, notes);
        }
    }
}
