package org.flagstar.app.cli;

import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.flagstar.app.job.Argument;
import org.flagstar.app.job.Inputs;
import org.flagstar.app.job.JobOption;
import org.flagstar.app.job.Option;
import org.flagstar.app.job.PlaceJob;
import org.flagstar.app.job.Settings;
import org.flagstar.app.job.ShellLine;
import org.flagstar.app.job.UsageException;
import org.flagstar.gis.InputFile;
import org.flagstar.gis.LayerRequest;
import org.flagstar.gis.RequestReader;
import org.jspecify.annotations.Nullable;

/** A parsed command line: the values of its options, and its operands. */
public final class Arguments implements Settings {
    private final Syntax syntax;
    private final Map<String, List<String>> values;
    private final List<String> operands;
    private final InputStream standardInput;

    /**
     * Keeps what a parser has found.
     *
     * @param values the texts of each option that is set, by its long name
     */
    Arguments(Syntax syntax, Map<String, List<String>> values, List<String> operands, InputStream standardInput) {
        this.syntax = syntax;
        this.values = values;
        this.operands = operands;
        this.standardInput = standardInput;
    }

    /**
     * Parses the words after the name of the command. If none is an option, as in {@code flagstar 50 1.4 1.0}, picocli
     * is not loaded, which saves start-up time.
     */
    public static Arguments of(Syntax syntax, List<String> words, InputStream standardInput) throws UsageException {
        for (String word : words) {
            if (word.startsWith("-") && word.length() > 1) {
                return Parser.parse(syntax, words, standardInput);
            }
        }
        return new Arguments(syntax, Map.of(), words, standardInput);
    }

    @Override
    public List<String> texts(String name) {
        return values.getOrDefault(name, List.of());
    }

    @Override
    public @Nullable InputFile file(Option option) throws UsageException {
        Argument name = value(option);
        return name == null ? null : file(name);
    }

    InputFile file(Argument name) throws UsageException {
        return name.inputFile(standardInput);
    }

    private void requireOneReaderOfStandardInput(String... leading) throws UsageException {
        List<String> readers = new ArrayList<>();
        if (List.of(leading).contains("POINTS") && operands.indexOf("-") == 0) {
            readers.add("POINTS");
        }
        for (JobOption option : JobOption.values()) {
            if (option.type().isFile() && "-".equals(text(option))) {
                readers.add(option.longName());
            }
        }
        if (readers.size() > 1) {
            throw new UsageException(
                    String.join(" and ", readers) + " are each -, but only one input can be standard input");
        }
    }

    /**
     * Checks the options of {@code place} or {@code score}, and gives what they say to read.
     *
     * @param leading the names of the operands that come before any W and H
     */
    Inputs inputs(String... leading) throws UsageException {
        PlaceJob.check(this, Set.of());
        // Any other bad value is refused now too, and not after a large file has been read.
        PlaceJob.apply(this, LayerRequest.rectangle(1, 1));
        requireOneReaderOfStandardInput(leading);
        for (JobOption option : List.of(JobOption.ENCODING, JobOption.DECIMAL_MARK)) {
            if (has(option)
                    && Inputs.needRectangle(this)
                    && !has(JobOption.FIXED)
                    && !has(JobOption.CANDIDATES)
                    && !List.of(leading).contains("POINTS")) {
                throw new UsageException(option.longName() + " needs a file to read");
            }
        }
        if (!Inputs.needRectangle(this)) {
            operands(leading);
            return new Inputs(this, RequestReader.create());
        }
        List<String> names = new ArrayList<>(List.of(leading));
        names.addAll(List.of("W", "H"));
        List<Argument> all = operands(names.toArray(new String[0]));
        return new Inputs(
                this,
                RequestReader.rectangle(
                        all.get(leading.length).size(),
                        all.get(leading.length + 1).size()));
    }

    /** Whether there is an operand besides any W and H. */
    boolean hasLeadingOperand() {
        return operands.size() != (Inputs.needRectangle(this) ? 2 : 0);
    }

    /** The first operand, under this name. The caller must have checked that there is one. */
    Argument firstOperand(String name) {
        return new Argument(name, operands.get(0));
    }

    /** The operands under these names. Any other number of them is refused. */
    List<Argument> operands(String... names) throws UsageException {
        if (operands.size() != names.length) {
            String problem = operands.size() < names.length
                    ? names[operands.size()] + " is missing"
                    : "unexpected argument '" + operands.get(names.length) + "'";
            throw new UsageException(
                    problem + "; expected " + syntax.synopsis() + " (see flagstar " + syntax.name() + " --help)");
        }
        List<Argument> named = new ArrayList<>();
        for (int i = 0; i < names.length; i++) {
            named.add(new Argument(names[i], operands.get(i)));
        }
        return named;
    }

    /** The one operand, if there is any. */
    Optional<Argument> optionalOperand(String name) throws UsageException {
        return operands.isEmpty()
                ? Optional.empty()
                : Optional.of(operands(name).get(0));
    }

    /**
     * The command line as it could be typed again, with its options in the order of the help and without those left
     * out.
     */
    String commandLine(List<Option> leftOut) {
        List<String> options = new ArrayList<>();
        for (Option option : syntax.options()) {
            for (Argument value : leftOut.contains(option) ? List.<Argument>of() : values(option)) {
                options.addAll(ShellLine.option(value.name(), option.valueLabel() == null ? null : value.text()));
            }
        }
        boolean needsEnd = operands.stream().anyMatch(word -> word.matches("-.+"));
        List<String> words = new ArrayList<>(List.of("flagstar", syntax.name()));
        (needsEnd ? List.of(options, List.of("--"), operands) : List.of(operands, options)).forEach(words::addAll);
        return ShellLine.of(words);
    }
}
