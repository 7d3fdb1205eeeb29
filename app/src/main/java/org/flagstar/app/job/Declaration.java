package org.flagstar.app.job;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.flagstar.app.job.JobOption.Group;
import org.jspecify.annotations.Nullable;

/**
 * What the user interfaces need to know of one {@link JobOption}. A constant builds it with {@link #declare} and the
 * methods that return {@code this}, and the public methods read it. "Forms" are the studio's page and the dialogs of
 * the QGIS plugin.
 *
 * <p>Nothing here checks a value or gives a default: the library does both.
 */
public final class Declaration {
    final Group group;
    final String name;
    final @Nullable String valueLabel;
    final ValueType type;
    final Map<String, String> choiceLabels = new LinkedHashMap<>();
    String help = "";
    boolean mayRepeat;

    private final String label;
    private final List<List<String>> conditions = new ArrayList<>();
    private String helpInForms = "";
    private String unsetText = "";
    private String example = "";
    private String columnFile = "";
    private boolean isForScore = true;
    private boolean replacesCount;

    private Declaration(Group group, String usage, ValueType type, String label) {
        int space = usage.indexOf(' ');
        this.group = group;
        this.name = space < 0 ? usage : usage.substring(0, space);
        this.valueLabel = space < 0 ? null : usage.substring(space + 1);
        this.type = type;
        this.label = label;
    }

    /**
     * Starts a declaration.
     *
     * @param usage the name and, unless it is a flag, what the help calls the value, as in {@code --within LENGTH}
     * @param label a few words without a comma, which name the option in forms and in their messages
     */
    static Declaration declare(Group group, String usage, ValueType type, String label) {
        return new Declaration(group, usage, type, label);
    }

    /** Sets the option's line in the help, which is also its documentation in Python and its tooltip in forms. */
    Declaration help(String sentence) {
        help = sentence;
        return this;
    }

    /** Sets another tooltip, for a line of help that makes sense only on the command line. */
    Declaration helpInForms(String sentence) {
        helpInForms = sentence;
        return this;
    }

    /**
     * Adds a value that the option can have. The first is the default, unless {@link #whenUnset} describes another. A
     * new one must go last, because QGIS saves a choice as its index.
     */
    Declaration choice(String value, String choiceLabel) {
        choiceLabels.put(value, choiceLabel);
        return this;
    }

    /** Says in a word or two what applies if the option is not set. An empty field shows it. */
    Declaration whenUnset(String words) {
        unsetText = words;
        return this;
    }

    /** Gives an example of a value, for forms to show. */
    Declaration asIn(String value) {
        example = value;
        return this;
    }

    /** Names the file option, without its dashes, among whose columns the value is. */
    Declaration columnOf(String file) {
        columnFile = file;
        return this;
    }

    /**
     * Has forms show the option only if one of these is given. With several calls, each of them must be met.
     *
     * @param anyOf other options without their dashes, or the studio's tabs {@code rectangle} and {@code files}
     */
    Declaration shownWith(String... anyOf) {
        conditions.add(List.of(anyOf));
        return this;
    }

    /** Lets the option be given more than once. */
    Declaration repeatable() {
        mayRepeat = true;
        return this;
    }

    /** Keeps the option from {@code score}. */
    Declaration notForScore() {
        isForScore = false;
        return this;
    }

    /** Says that the option decides the number of sites, so that N is left out. {@code score} has no such option. */
    Declaration replacingCount() {
        replacesCount = true;
        return notForScore();
    }

    public String label() {
        return label;
    }

    /** The tooltip, in which other options go by their labels. */
    public String tooltip() {
        return withOptionsAs(
                helpInForms.isEmpty() ? help : helpInForms, other -> "“" + other.declaration().label + "”");
    }

    /** Replaces each job option that a text mentions, such as {@code --within}, by another name for it. */
    public static String withOptionsAs(String text, Function<JobOption, String> naming) {
        String renamed = text;
        for (JobOption option : JobOption.values()) {
            if (renamed.contains(option.longName())) {
                renamed = renamed.replaceAll(
                        Pattern.quote(option.longName()) + "(?![a-z-])",
                        Matcher.quoteReplacement(naming.apply(option)));
            }
        }
        return renamed;
    }

    /**
     * The entries of a form's menu, as labels by value. The first leaves the option unset, and has an empty value. An
     * option that may repeat has no such entry, as any number of its entries are ticked.
     */
    public Map<String, String> menu() {
        if (mayRepeat) {
            return new LinkedHashMap<>(choiceLabels);
        }
        Map<String, String> menu = new LinkedHashMap<>();
        if (!unsetText.isEmpty()) {
            menu.put("", unsetText);
        }
        choiceLabels.forEach((value, choiceLabel) -> menu.put(menu.isEmpty() ? "" : value, choiceLabel));
        return menu;
    }

    /** What applies if the option is not set; empty if that is not declared. */
    public String unsetText() {
        return unsetText;
    }

    /** An example of a value; empty if there is none. */
    public String example() {
        return example;
    }

    /** The file option whose column the value names; empty if there is none, or more than one. */
    public String columnFile() {
        return columnFile;
    }

    /** The lists of {@link #shownWith}. A column that declares none is shown with its file. */
    public List<List<String>> conditions() {
        return conditions.isEmpty() && !columnFile.isEmpty() ? List.of(List.of(columnFile)) : List.copyOf(conditions);
    }

    public boolean isForScore() {
        return isForScore;
    }

    public boolean replacesCount() {
        return replacesCount;
    }
}
