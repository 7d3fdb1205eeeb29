package org.flagstar.app;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** A folder of files that a test writes, and the commands that it runs on them. */
record Workspace(Path folder) {
    void write(String name, String text) throws IOException {
        Files.writeString(folder.resolve(name), text);
    }

    List<String> lines(String name) throws IOException {
        return Files.readAllLines(folder.resolve(name));
    }

    /** An @ stands for the folder, and examples/ for the project's examples. Neither path shows in the outcome. */
    Outcome run(String commandLine) {
        String own = folder + "/";
        String repository = Checkout.REPOSITORY + "/";
        List<String> words = Stream.of(commandLine.split(" ", -1))
                .map(word -> word.replace("@", own).replace("examples/", repository + "examples/"))
                .toList();
        Outcome outcome = Outcome.of(words, "", new Outcome.FixedInterruption(false));
        return new Outcome(
                outcome.status(),
                outcome.out(),
                outcome.error().replace(own, "").replace(repository, ""));
    }
}
