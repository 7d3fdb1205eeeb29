package org.flagstar.app.studio;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.concurrent.Semaphore;
import org.flagstar.app.report.Json;
import org.flagstar.app.studio.Commands.Search;

/** Answers the calls of the studio's page, on any number of threads. */
public final class Studio implements AutoCloseable {
    private final Commands commands;
    private final Path temporary;
    private final Uploads uploads = new Uploads();
    private final Jobs jobs = new Jobs();
    private final Stages stages;
    private final Semaphore requests = new Semaphore(StudioLimits.REQUESTS);

    private interface Work<T> {
        T run() throws IOException, Refusal;
    }

    private interface ProblemWork<T> {
        T run(Problem problem, Stage stage, Arrangement points) throws IOException, Refusal;
    }

    /** Takes the folder in which to make temporary ones. */
    public Studio(Commands commands, Path temporary) {
        this.commands = commands;
        this.temporary = temporary.toAbsolutePath();
        this.stages = new Stages(commands);
    }

    /** Keeps a file, and says in JSON what it holds. */
    public String upload(Form query, InputStream body) throws IOException, Refusal {
        return withinLimit(() -> {
            Upload upload = Upload.receive(query, body, temporary);
            String id = uploads.add(upload);
            String layer = query.get("layer");
            Contents contents = Contents.of(upload.file(), layer.isEmpty() ? null : layer);
            return Json.line(json -> {
                json.writeStringProperty("id", id);
                json.writeStringProperty("role", contents.isDemand() ? "demand" : "region");
                Json.writeStrings(json, "fields", contents.fields());
            });
        });
    }

    public void forget(Form form) {
        uploads.remove(form.get("upload"));
        stages.clear();
    }

    /** Starts a search around the pinned points. The caller must close what it gets. */
    public ProgressStream place(Form form) throws IOException, Refusal {
        return workOn(form, (problem, stage, points) -> {
            if ((long) problem.count() * stage.regionCount() > StudioLimits.POINTS) {
                throw StudioLimits.over("N in each of " + stage.regionCount() + " features", StudioLimits.POINTS);
            }
            Arrangement pins = points.pins();
            if (!pins.isEmpty() && !form.get("each").isEmpty()) {
                throw new Refusal("points cannot be pinned while every feature is taken by itself");
            }
            boolean asFlag = problem.isFlag() && pins.isEmpty();
            CommandLine line =
                    asFlag ? problem.flag() : problem.place(pins.marks().size());
            Search search;
            try (Folder scratch = Folder.in(temporary)) {
                pins.addAsFixed(line, scratch, problem.pinsName());
                search = asFlag ? commands.readFlag(line.arguments()) : commands.readPlace(line.arguments());
            }
            String typed = asFlag ? line.typedAfter("flagstar flag") + " -o flag.svg" : line.typedAfter("flagstar");
            ProgressStream.Recipe recipe = new ProgressStream.Recipe(typed, pins, problem.pinsName());
            return new ProgressStream(
                    jobs.start(search), stage, recipe, message -> problem.reworded(message, temporary));
        });
    }

    /** Ends a search early. Its page then gets the best so far. */
    public void stop(Form form) {
        jobs.stop(form.get("job"));
    }

    /** The exact score and the cells of the page's points, in JSON. */
    public String score(Form form) throws IOException, Refusal {
        return workOn(form, (problem, stage, points) -> Json.line(stage.scene(points)::write));
    }

    public Download download(Form form) throws IOException, Refusal {
        return workOn(form, (problem, stage, points) -> {
            try (Folder scratch = Folder.in(temporary)) {
                return Download.of(form.get("file"), problem, points, commands, scratch);
            }
        });
    }

    /** Ends every search, and removes every upload. */
    @Override
    public void close() {
        jobs.stopAll();
        uploads.removeAll();
    }

    private <T> T workOn(Form form, ProblemWork<T> work) throws IOException, Refusal {
        Problem problem = new Problem(form, uploads);
        return withinLimit(() -> {
            try {
                Stage stage = stages.of(problem);
                return work.run(
                        problem,
                        stage,
                        Arrangement.parse(form.get("points"), stage.backdrop().transform()));
            } catch (Refusal refusal) {
                throw refusal.reworded(message -> problem.reworded(message, temporary));
            }
        });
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
