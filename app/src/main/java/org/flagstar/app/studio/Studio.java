package org.flagstar.app.studio;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Semaphore;
import java.util.function.UnaryOperator;
import org.flagstar.app.flag.FlagSize;
import org.flagstar.app.job.Inputs;
import org.flagstar.app.job.JobOption;
import org.flagstar.app.job.PlaceJob;
import org.flagstar.app.job.UsageException;
import org.flagstar.gis.InputException;
import org.flagstar.gis.LayerFormat;
import org.flagstar.gis.internal.report.Json;

/**
 * Answers the requests of the studio's page, with one public method for each route in docs/studio.md. Any number of
 * threads may call it.
 */
public final class Studio implements AutoCloseable {
    private final Path temporary;
    private final UnaryOperator<StudioSearch.Task> wrapSearch;
    private final Uploads uploads = new Uploads();
    private final Jobs jobs = new Jobs();
    /** By the ids of their jobs, so that a download has what only the search knows, such as its bound. */
    private final BoundedCache<String, StudioSearch.Answer> answers = new BoundedCache<>(StudioLimits.ANSWERS_KEPT);
    /** By {@link FormSettings#inputKey}, so that a drag does not read the files again at every step. */
    private final BoundedCache<List<Object>, LoadedInputs> cache = new BoundedCache<>(StudioLimits.INPUTS_KEPT);

    private final Semaphore requests = new Semaphore(StudioLimits.REQUESTS);

    private interface Work<T> {
        T run() throws IOException, Refusal;
    }

    private interface JobWork<T> {
        T run(FormSettings settings, ArrangementScorer scorer, Arrangement points)
                throws IOException, Refusal, UsageException;
    }

    /** Makes a studio that keeps uploads in new folders under {@code temporary}. */
    public Studio(Path temporary) {
        this(temporary, UnaryOperator.identity());
    }

    /** Also wraps each search, so that a test can make it wait. */
    Studio(Path temporary, UnaryOperator<StudioSearch.Task> wrapSearch) {
        this.temporary = temporary.toAbsolutePath();
        this.wrapSearch = wrapSearch;
    }

    /** Stores a file, and returns its id and its {@link UploadContents} as JSON. */
    public String upload(Form query, InputStream body) throws IOException, Refusal {
        return withinLimit(() -> {
            Upload upload = Upload.receive(query, body, temporary);
            String id = uploads.add(upload);
            String layer = query.get("layer");
            UploadContents contents = UploadContents.of(upload, layer.isEmpty() ? null : layer);
            return Json.line(json -> {
                json.writeStringProperty("id", id);
                contents.write(json);
            });
        });
    }

    /** Deletes an upload, and empties the cache to free its memory. Inputs that are still in use are read again. */
    public void forget(Form form) {
        uploads.remove(form.get("upload"));
        cache.clear();
    }

    /** Starts a search that keeps the pinned points. The caller must close the stream. */
    public ProgressStream place(Form form) throws IOException, Refusal {
        return workOn(form, (settings, scorer, points) -> {
            StudioSearch search = StudioSearch.of(settings, scorer.inputs(), points.pins());
            return new ProgressStream(jobs.start(wrapSearch.apply(search.task())), scorer, search, answers);
        });
    }

    /**
     * Returns as JSON the coordinate system of the settings, and which of the page's points would lie on their board.
     * The page decides from this which pins it can keep.
     */
    public String survey(Form form) throws IOException, Refusal {
        return workOn(
                form,
                (settings, scorer, points) -> Json.line(json -> {
                    json.writeStringProperty("system", scorer.request().crs().toString());
                    json.writeArrayPropertyStart("shown");
                    points.coordinates()
                            .forEach(point ->
                                    json.writeBoolean(scorer.inputs().backdrop().shows(point)));
                    json.writeEndArray();
                }));
    }

    /** Ends a search early. Its page then gets the best so far. */
    public void stop(Form form) {
        jobs.stop(form.get("job"));
    }

    /** The exact score and the cells of the page's points, in JSON. */
    public String score(Form form) throws IOException, Refusal {
        return workOn(form, (settings, scorer, points) -> Json.line(scorer.sceneOf(points)::write));
    }

    /**
     * Writes a file from the answer of the form's job if that is still kept, and otherwise from a score of the form's
     * points.
     */
    public Download download(Form form) throws IOException, Refusal {
        return workOn(form, (settings, scorer, points) -> {
            String name = Download.checked(form.get("file"));
            if (Download.isOfFlag(name)) {
                return Download.ofFlag(name, FlagSize.of(settings), points);
            }
            StudioSearch.Answer kept = answers.get(form.get("job"));
            boolean needsAnswer = settings.has(JobOption.SAMPLES_PER_CELL)
                    || settings.count().text().contains("..");
            if (kept == null && needsAnswer && !form.get("job").isEmpty()) {
                throw new Refusal("the studio no longer has this answer; place the points again");
            }
            PlaceJob.checkTitle(settings);
            StudioSearch.Answer answer = kept != null ? kept : scorer.score(points);
            boolean isLabelled = name.startsWith("report")
                    || name.startsWith("picture")
                    || LayerFormat.ofFile(Path.of(name))
                            .filter(LayerFormat::hasPlacemarks)
                            .isPresent();
            return Download.of(
                    name,
                    answer,
                    isLabelled ? PlaceJob.present(settings, answer.writer()) : answer.writer(),
                    temporary);
        });
    }

    /** Ends every search, and removes every upload. */
    @Override
    public void close() {
        jobs.stopAll();
        uploads.removeAll();
    }

    private <T> T workOn(Form form, JobWork<T> work) throws IOException, Refusal {
        return withinLimit(() -> {
            try {
                FormSettings settings = new FormSettings(form, uploads);
                PlaceJob.check(settings, Set.of());
                LoadedInputs inputs = load(settings);
                return work.run(
                        settings,
                        ArrangementScorer.of(settings, inputs),
                        Arrangement.parse(form.get("points"), inputs.backdrop().transform()));
            } catch (UsageException e) {
                throw new Refusal(String.valueOf(e.getMessage()));
            } catch (InputException e) {
                throw Refusal.of(e);
            }
        });
    }

    /** No lock is held while files are read, so that a large one does not hold up another tab. */
    private LoadedInputs load(FormSettings settings) throws UsageException, InputException {
        Inputs inputs = settings.inputs();
        List<Object> key = settings.inputKey();
        LoadedInputs loaded = cache.get(key);
        if (loaded == null) {
            loaded = LoadedInputs.of(inputs);
            cache.put(key, loaded);
        }
        return loaded;
    }

    private <T> T withinLimit(Work<T> work) throws IOException, Refusal {
        if (!requests.tryAcquire()) {
            throw new Refusal(
                    Refusal.Kind.BUSY,
                    "the studio works on at most " + StudioLimits.REQUESTS + " requests at a time; try again");
        }
        try {
            return work.run();
        } finally {
            requests.release();
        }
    }
}
