package org.flagstar.app.cli;

import java.io.File;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.flagstar.app.job.Option;
import org.flagstar.app.job.Suggestion;
import org.flagstar.app.job.UsageException;
import picocli.CommandLine;
import picocli.CommandLine.Help;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;

/** Hands a command's {@link Syntax} to picocli, which parses the command line and lays out the help. */
public final class Parser {
    private static final int EARLY_EXAMPLES = 3;

    private Parser() {}

    /** Picocli's model of a command. Each call makes a new one, because picocli stores what it parses in the model. */
    public static CommandSpec model(Syntax syntax) {
        CommandSpec model = CommandSpec.create().interpolateVariables(false).name(syntax.name());
        for (Syntax.Section section : syntax.sections()) {
            section.options().forEach(option -> model.addOption(model(option)));
        }
        return model.addOption(model(Syntax.HELP)).addOption(model(Syntax.VERSION));
    }

    private static OptionSpec model(Option option) {
        String label = option.valueLabel();
        return OptionSpec.builder(option.names().toArray(new String[0]))
                .type(
                        option.mayRepeat()
                                ? String[].class
                                : label == null
                                        ? boolean.class
                                        : label.matches("FILE|FOLDER") ? File.class : String.class)
                .arity(label == null ? "0" : "1")
                .paramLabel(label == null ? "" : label)
                .completionCandidates(option.choices().isEmpty() ? null : option.choices())
                .description(option.description())
                .build();
    }

    /** The help of a command. It ends with a summary and an example of each of the other commands, if there are any. */
    public static String help(Syntax syntax, List<Syntax> others) {
        CommandSpec model = model(syntax);
        model.usageMessage().customSynopsis(syntax.synopsis()).description("", syntax.description(), "");
        Help layout = new Help(model, Help.defaultColorScheme(Ansi.OFF));
        StringBuilder help = new StringBuilder(layout.synopsisHeading())
                .append(layout.synopsis(0))
                .append(layout.description());
        List<String> examples = syntax.examples();
        // A long help has its plainest examples on its first screen.
        int early = syntax.sections().size() > 1 ? EARLY_EXAMPLES : 0;
        examples.subList(0, early)
                .forEach(example -> help.append("  ").append(example).append('\n'));
        help.append(early > 0 ? "\n" : "");
        for (Syntax.Section section : syntax.sections()) {
            if (!section.options().isEmpty()) {
                help.append(section.heading().isEmpty() ? "" : "\n" + section.heading() + "\n")
                        .append(linesOf(section.options(), layout));
            }
        }
        help.append(linesOf(List.of(Syntax.HELP, Syntax.VERSION), layout))
                .append(early > 0 ? "\nMore examples:\n" : "\nExamples:\n");
        examples.subList(early, examples.size())
                .forEach(example -> help.append("  ").append(example).append('\n'));
        help.append(others.isEmpty() ? "" : "\nOther commands, each with its own --help:\n");
        for (Syntax other : others) {
            help.append("  %-13s%s\n%17s%s\n"
                    .formatted(
                            other.name(), other.summary(), "", other.examples().get(0)));
        }
        return help.toString().replace(System.lineSeparator(), "\n");
    }

    /**
     * Parses a command line. The operands are not declared to picocli, because their number and names depend on the
     * options.
     */
    static Arguments parse(Syntax syntax, List<String> words, InputStream standardInput) throws UsageException {
        // Left to picocli, -- could not be a value, as in --weight=--, nor would it show which operands follow it.
        int end = words.contains("--") ? words.indexOf("--") : words.size();
        CommandLine command = new CommandLine(model(syntax))
                .setEndOfOptionsDelimiter("\0")
                .setExpandAtFiles(false)
                .setPosixClusteredShortOptionsAllowed(false)
                .setAllowOptionsAsOptionParameters(true)
                .setUnmatchedArgumentsAllowed(true);
        requireValues(command.getCommandSpec(), words.subList(0, end));
        ParseResult parsed;
        try {
            parsed = command.parseArgs(words.subList(0, end).toArray(new String[0]));
        } catch (ParameterException refusal) {
            throw new UsageException(String.valueOf(refusal.getMessage()), refusal);
        }
        List<String> operands = new ArrayList<>(parsed.unmatched());
        for (String word : operands) {
            if (looksLikeOption(word)) {
                throw unknownOption(command.getCommandSpec(), word.split("=", 2)[0]);
            }
        }
        operands.addAll(words.subList(Math.min(end + 1, words.size()), words.size()));
        Map<String, List<String>> values = new HashMap<>();
        for (OptionSpec option : parsed.matchedOptions()) {
            values.put(option.longestName(), option.arity().max() == 0 ? List.of("") : option.originalStringValues());
        }
        return new Arguments(syntax, values, operands, standardInput);
    }

    /**
     * Refuses an option that is followed by another in place of its value. A value may look like an option only after
     * an equals sign, and picocli has no setting for that.
     */
    private static void requireValues(CommandSpec model, List<String> words) throws UsageException {
        for (int i = 0; i < words.size(); i++) {
            OptionSpec option = model.optionsMap().get(words.get(i));
            if (option != null
                    && option.arity().max() > 0
                    && (i + 1 == words.size() || looksLikeOption(words.get(i + 1)))) {
                throw new UsageException(option.longestName() + " needs a value. " + option.description()[0]);
            }
        }
    }

    /** A negative number does not count, so that the refusal of a negative N or W can say what would be valid. */
    private static boolean looksLikeOption(String word) {
        return word.startsWith("-") && !word.matches("(?i)-([\\d.].*|inf|infinity|nan)?");
    }

    private static UsageException unknownOption(CommandSpec model, String name) {
        String suggestion = Suggestion.of(
                name, model.options().stream().map(OptionSpec::longestName).toList());
        return new UsageException("unknown option '" + name + "'"
                + (suggestion.isEmpty() ? " (see flagstar " + model.name() + " --help)" : suggestion));
    }

    private static String linesOf(List<Option> options, Help layout) {
        return layout.optionListExcludingGroups(
                options.stream()
                        .map(option -> layout.commandSpec().findOption(option.longName()))
                        .toList(),
                layout.createDefaultLayout(),
                null,
                layout.parameterLabelRenderer());
    }
}
