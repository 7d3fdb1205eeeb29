package org.flagstar.app;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.regex.Pattern;
import org.flagstar.app.cli.ExitStatus;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * Spoilt input of every kind ends in an answer or in one clear line, within caps on time and memory.
 *
 * <p>{@code -Dfuzz.cases=2000} runs more cases of each kind, and {@code -Dfuzz.first=N} starts at another seed.
 */
class FuzzTest {
    private static final int CASES = Integer.getInteger("fuzz.cases", 20);
    private static final int FIRST = Integer.getInteger("fuzz.first", 0);
    /** Only to end a case that would hang. */
    private static final int CAP_SECONDS = 60;
    /** All that a case allocates, whether it keeps it or not. */
    private static final long CAP_BYTES = 1L << 30;

    private static final Pattern LEAK = Pattern.compile(
            "Exception|\\bjava\\.|: null$|internal error|out of memory|distance (NaN|Inf)", Pattern.MULTILINE);
    private static final Pattern NO_NUMBER =
            Pattern.compile("(^|[,\\[ ])-?(NaN|Infinity)[,\\] \\n]", Pattern.MULTILINE);
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    private static FuzzInputs inputs;

    private record Run(Outcome outcome, long allocatedBytes) {}

    @BeforeAll
    static void makeGoodFiles(@TempDir Path folder) throws Exception {
        inputs = new FuzzInputs(folder);
    }

    @ParameterizedTest
    @EnumSource
    void everyInputEndsInAnAnswerOrARefusal(FuzzInputs.Kind kind) throws Exception {
        List<String> faults = new ArrayList<>();
        int refused = 0;
        for (int seed = FIRST; seed < FIRST + CASES; seed++) {
            List<String> words = inputs.commandLine(
                    kind, new Mutator(seed + 31L * kind.name().hashCode()));
            String name = kind + " " + seed + " " + words;
            Run run = capped(name, words, kind == FuzzInputs.Kind.ARGUMENTS);
            faultIn(run, kind)
                    .ifPresent(fault -> faults.add(
                            name + ": " + fault + "\n" + run.outcome().error()));
            refused += run.outcome().status() == ExitStatus.BAD_INPUT.code() ? 1 : 0;
        }
        if (System.getProperty("fuzz.cases") != null) {
            System.out.println(kind + ": " + CASES + " cases, " + refused + " refused, " + faults.size() + " faults");
        }
        assertThat(faults).isEmpty();
        assertThat(refused).as("refusals, as a sign that the input is spoilt").isPositive();
    }

    @Test
    void aQuotedArgumentNeitherBreaksNorDrownsARefusal() {
        assertThat(Outcome.of("1 1\u2028 1").error()).endsWith("not '1 '\n");
        assertThat(Outcome.of("1 1 1 --" + "x".repeat(5000)).error())
                .startsWith("flagstar: unknown option")
                .hasSizeLessThan(1000);
    }

    /** Spoilt arguments may well ask for a long search, so that is stopped at once. */
    private static Run capped(String name, List<String> words, boolean stopsSearch) throws Exception {
        FutureTask<Run> task = new FutureTask<>(() -> new Run(
                Outcome.of(words, "", new Outcome.FixedInterruption(stopsSearch)),
                THREADS.getCurrentThreadAllocatedBytes()));
        Thread thread = new Thread(task);
        thread.setDaemon(true);
        thread.start();
        try {
            return task.get(CAP_SECONDS, TimeUnit.SECONDS);
        } catch (TimeoutException e) {
            e.setStackTrace(thread.getStackTrace());
            throw new AssertionError(name + " does not end", e);
        }
    }

    private static Optional<String> faultIn(Run run, FuzzInputs.Kind kind) {
        Outcome outcome = run.outcome();
        if (outcome.status() == ExitStatus.FAILURE.code()
                || LEAK.matcher(outcome.error()).find()) {
            return Optional.of("failed");
        } else if (run.allocatedBytes() > CAP_BYTES) {
            return Optional.of("allocated " + run.allocatedBytes() + " bytes");
        } else if (outcome.status() == ExitStatus.BAD_INPUT.code()) {
            boolean isOneLine = outcome.error().matches("flagstar: .{1,1000}\n");
            return isOneLine && outcome.out().isEmpty() ? Optional.empty() : Optional.of("no one-line refusal");
        }
        // A board's points may have any name.
        boolean isSound = kind == FuzzInputs.Kind.BOARD
                || !NO_NUMBER.matcher(outcome.out()).find();
        return isSound ? Optional.empty() : Optional.of("printed what is no number");
    }
}
