package org.flagstar.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.flagstar.app.cli.Arguments;
import org.flagstar.app.cli.ClosedPipe;
import org.flagstar.app.cli.Command;
import org.flagstar.app.cli.ExitStatus;
import org.flagstar.app.cli.FlagCommand;
import org.flagstar.app.cli.Interruption;
import org.flagstar.app.cli.Parser;
import org.flagstar.app.cli.PlaceCommand;
import org.flagstar.app.cli.RunReporter;
import org.flagstar.app.cli.ScoreCommand;
import org.flagstar.app.cli.ServeCommand;
import org.flagstar.app.cli.SignalInterruption;
import org.flagstar.app.cli.SlideCommand;
import org.flagstar.app.cli.StarCommand;
import org.flagstar.app.cli.StippleCommand;
import org.flagstar.app.cli.Streams;
import org.flagstar.app.cli.Syntax;
import org.flagstar.app.job.Suggestion;
import org.flagstar.app.job.UsageException;
import org.flagstar.gis.InputException;
import org.flagstar.gis.OutputException;
import org.flagstar.gis.internal.report.Notes;
import org.flagstar.placement.TooLargeException;
import org.jspecify.annotations.Nullable;

/** Runs one command line: picks the command, and turns whatever goes wrong into one line and an exit status. */
public final class Flagstar {
    /** Every name that {@link #command} knows, the default first. Help, completion and the man page follow it. */
    private static final List<String> COMMANDS =
            List.of("place", "score", "flag", "stipple", "coins star", "coins slide", "serve");

    private static final String PUZZLES = "coins";

    private final Streams streams;
    private final Interruption interruption;

    Flagstar(Streams streams, Interruption interruption) {
        this.streams = streams;
        this.interruption = interruption;
    }

    ExitStatus run(List<String> words) {
        try {
            return dispatch(words);
        } catch (UsageException e) {
            streams.report(String.valueOf(e.getMessage()));
            return ExitStatus.BAD_INPUT;
        } catch (InputException e) {
            streams.report(Notes.message(e.note()));
            return ExitStatus.BAD_INPUT;
        } catch (TooLargeException e) {
            streams.report(e.getMessage() + allowMore(e.neededBytes() * 5 / 4));
            return ExitStatus.BAD_INPUT;
        } catch (OutputException e) {
            streams.report(String.valueOf(e.getMessage()));
            return ExitStatus.FAILURE;
        } catch (IOException e) {
            if (ClosedPipe.caused(e)) {
                return ExitStatus.ANSWER;
            }
            streams.report("cannot write to standard output: " + e.getMessage());
            return ExitStatus.FAILURE;
        } catch (RuntimeException | Error e) {
            reportUnexpected(e);
            return ExitStatus.FAILURE;
        }
    }

    /** Makes only the command in use, so that the others cost nothing at start-up. */
    private @Nullable Command command(String name) {
        return switch (name) {
            case "place" -> new PlaceCommand(streams, interruption);
            case "score" -> new ScoreCommand(streams, interruption);
            case "flag" -> new FlagCommand(streams, interruption);
            case "stipple" -> new StippleCommand(streams, interruption);
            case "coins star" -> new StarCommand(streams);
            case "coins slide" -> new SlideCommand(streams);
            case "serve" -> new ServeCommand(streams, interruption);
            default -> null;
        };
    }

    /** What every command takes, in the order of {@link #COMMANDS}. */
    public static List<Syntax> syntaxes() {
        OutputStream nowhere = OutputStream.nullOutputStream();
        Flagstar idle = new Flagstar(
                new Streams(InputStream.nullInputStream(), nowhere, nowhere, false), new SignalInterruption());
        return COMMANDS.stream()
                .map(name -> Objects.requireNonNull(idle.command(name)).syntax())
                .toList();
    }

    private ExitStatus dispatch(List<String> words) throws UsageException, IOException {
        String first = words.isEmpty() ? "" : words.get(0);
        if (Syntax.HELP.names().contains(first) && words.size() > 1 && isWord(words.get(1))) {
            // As in flagstar --help score.
            List<String> turned = new ArrayList<>(words.subList(1, words.size()));
            turned.add(first);
            return dispatch(turned);
        }
        int length = Math.min(first.equals(PUZZLES) ? 2 : 1, words.size());
        Command named = command(length == 2 ? first + " " + words.get(1) : first);
        if (named != null) {
            return run(named, words.subList(length, words.size()));
        }
        if (first.equals(PUZZLES)) {
            return runWithoutPuzzle(length == 2 ? words.get(1) : "");
        }
        if (isWord(first)) {
            throw unknownCommand(first);
        }
        return run(new PlaceCommand(streams, interruption), words);
    }

    private static boolean isWord(String text) {
        return !text.isEmpty() && Character.isLetter(text.charAt(0));
    }

    private ExitStatus runWithoutPuzzle(String word) throws UsageException, IOException {
        if (Syntax.HELP.names().contains(word)) {
            dispatch(List.of(PUZZLES, "star", word));
            streams.print("\n");
            return dispatch(List.of(PUZZLES, "slide", word));
        }
        if (Syntax.VERSION.names().contains(word)) {
            return dispatch(List.of(word));
        }
        String instead = word.isEmpty() ? "" : ", not '" + word + "'" + Suggestion.of(word, List.of("star", "slide"));
        throw new UsageException("expected flagstar coins star or flagstar coins slide" + instead);
    }

    private static UsageException unknownCommand(String word) {
        List<String> known = new ArrayList<>(COMMANDS);
        known.addAll(List.of(PUZZLES, "--help", "--version"));
        String suggestion = Suggestion.of(word, known);
        return new UsageException(
                suggestion.isEmpty()
                        ? "expected a command (" + String.join(", ", COMMANDS)
                                + ") or N, a whole number of points, not '" + word + "' (see flagstar --help)"
                        : "unknown command '" + word + "'" + suggestion);
    }

    private ExitStatus run(Command command, List<String> words) throws UsageException, IOException {
        Syntax syntax = command.syntax();
        Arguments arguments = Arguments.of(syntax, words, streams.in());
        if (arguments.has(Syntax.HELP)) {
            List<Syntax> others = command instanceof PlaceCommand ? syntaxes().subList(1, COMMANDS.size()) : List.of();
            streams.print(Parser.help(syntax, others));
        } else if (arguments.has(Syntax.VERSION)) {
            streams.print("flagstar " + version() + "\n");
        } else {
            try {
                return command.run(arguments);
            } catch (InputException e) {
                RunReporter.reportRefusal(e.note(), arguments, streams);
                throw e;
            }
        }
        return ExitStatus.ANSWER;
    }

    private static String version() throws IOException {
        try (InputStream in = Objects.requireNonNull(Flagstar.class.getResourceAsStream("version.txt"))) {
            return new String(in.readAllBytes(), UTF_8).strip();
        }
    }

    private static String allowMore(long bytes) {
        return "; allow more, as in FLAGSTAR_JAVA_OPTS=-Xmx" + ((bytes >> 30) + 1) + "g";
    }

    private void reportUnexpected(Throwable failure) {
        // A worker thread's error arrives wrapped.
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof OutOfMemoryError) {
                long heap = Runtime.getRuntime().maxMemory();
                streams.report("out of memory at " + (heap >> 20) + " MB" + allowMore(2 * heap));
                return;
            }
        }
        streams.report("internal error; please report it with the command line and this trace");
        failure.printStackTrace(streams.error());
    }
}
