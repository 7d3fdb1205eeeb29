package org.flagstar.app.job;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.function.Consumer;
import org.flagstar.gis.InputException;
import org.flagstar.gis.InputFile;
import org.flagstar.gis.LayerRequest;
import org.flagstar.gis.internal.file.FileFailures;
import org.flagstar.placement.Note;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.RefusalException;
import org.flagstar.placement.RoadNetwork;
import org.flagstar.roads.RoadReader;
import org.flagstar.roads.TravelMode;

/**
 * The options of {@code --roads}, checked. They have a class of their own so that only a job with roads loads the
 * classes of the road network.
 */
record RoadInput(InputFile file, Path path, RoadReader reader) {
    /** Checks the options that go with a file of roads. */
    static RoadInput of(InputFile file, Settings settings) throws UsageException {
        Path path = file.path()
                .orElseThrow(() -> new UsageException("--roads must be a file, and cannot be standard input"));
        boolean isTime = choice(settings, JobOption.MEASURE).equals("time");
        if (isTime && settings.has(JobOption.UNITS)) {
            throw new UsageException("--units cannot go with --roads and its times in minutes; add --measure distance");
        }
        if (!isTime && settings.has(JobOption.SPEED)) {
            throw new UsageException("--speed cannot go with --measure distance; give one of them");
        }
        RoadReader reader = RoadReader.of(
                TravelMode.valueOf(choice(settings, JobOption.TRAVEL).toUpperCase(Locale.ROOT)));
        reader = isTime ? reader : reader.byDistance();
        reader = choice(settings, JobOption.DIRECTION).equals("to-site") ? reader : reader.fromSite();
        for (Argument speed : settings.values(JobOption.SPEED)) {
            reader = withSpeed(reader, speed);
        }
        String oneWay = settings.text(JobOption.ONE_WAY);
        return new RoadInput(file, path, oneWay == null ? reader : reader.withOneWay(oneWay));
    }

    private static RoadReader withSpeed(RoadReader reader, Argument speed) throws UsageException {
        if (!PlaceJob.isNumber(speed)) {
            return reader.withSpeed(speed.text());
        }
        double kmh = speed.positiveNumber();
        return speed.passTo(() -> reader.withSpeed(kmh));
    }

    /** The option's value or, if it is not set, its first choice, which is the default. */
    private static String choice(Settings settings, Option option) throws UsageException {
        Argument value = settings.value(option);
        return value == null ? option.choices().get(0) : value.oneOf(option.choices());
    }

    /** Reads the roads for a request, whose coordinate system is that of lines which state none. */
    RoadNetwork read(LayerRequest request, Consumer<Note> notes) throws InputException {
        try {
            if (RoadReader.isLayer(path)) {
                return reader.read(request.readLines(file, notes), notes);
            }
            if (file.layer().isPresent()) {
                notes.accept(NoteCode.UNUSED_LAYER_NAME
                        .note("is read as OpenStreetMap, so the layer's name is ignored")
                        .at(file.name()));
            }
            return reader.read(path, file.name());
        } catch (RefusalException e) {
            throw new InputException(e.note());
        } catch (IOException e) {
            throw FileFailures.ofReading(file.name(), e);
        }
    }
}
