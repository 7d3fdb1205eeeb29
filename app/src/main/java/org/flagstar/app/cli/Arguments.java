package org.flagstar.app.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.flagstar.app.cli.Syntax.Option;
import org.flagstar.app.job.Argument;
import org.flagstar.app.job.UsageException;
import org.jspecify.annotations.Nullable;

/** A command line, split into options and operands. */
public final class Arguments {
    private final Syntax syntax;
    private final Map<String, String> values;
    private final List<String> operands;

    /** Takes the options' values by their long names. */
    Arguments(Syntax syntax, Map<String, String> values, List<String> operands) {
        this.syntax = syntax;
        this.values = values;
        this.operands = operands;
    }

    /** Words without any option, as in {@code flagstar 50 1.4 1.0}, do not wait for picocli to load. */
    public static Arguments of(Syntax syntax, List<String> words) throws UsageException {
        for (String word : words) {
            if (word.startsWith("-") && word.length() > 1) {
                return Parser.parse(syntax, words);
            }
        }
        return new Arguments(syntax, Map.of(), words);
    }

    public boolean has(Option option) {
        return values.containsKey(option.longName());
    }

    boolean hasAny(Option... options) {
        for (Option option : options) {
            if (has(option)) {
                return true;
            }
        }
        return false;
    }

    void requireWith(Option option, Option needed) throws UsageException {
        if (has(option) && !has(needed)) {
            throw new UsageException(option.longName() + " needs " + needed.longName());
        }
    }

    void refuseTogether(Option one, Option other) throws UsageException {
        if (has(one) && has(other)) {
            throw new UsageException(one.longName() + " cannot go with " + other.longName());
        }
    }

    /** The option's value; null if it was not given. */
    @Nullable
    Argument value(Option option) {
        String text = values.get(option.longName());
        return text == null ? null : new Argument(option.longName(), text);
    }

    /** The operands, which must be exactly those named. */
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
}
