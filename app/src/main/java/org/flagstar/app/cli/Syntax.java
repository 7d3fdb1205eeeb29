package org.flagstar.app.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.flagstar.app.job.JobOption.Group;
import org.flagstar.app.job.Option;

/**
 * The options and the help of one command. They are plain data and not picocli's annotations, because reading those
 * would double the time that picocli adds to a start.
 *
 * @param name the words that select the command, such as {@code coins star}
 * @param summary its line in a list of commands
 * @param sections the options under their headings; {@code --help} and {@code --version} are added
 * @param examples whole command lines, the plainest first
 */
public record Syntax(
        String name,
        String summary,
        String synopsis,
        String description,
        List<Section> sections,
        List<String> examples) {

    /** Some options, and the question that they answer, which may be empty. */
    public record Section(String heading, List<Option> options) {}

    /** For a command with so few options that they need no headings. */
    static Syntax plain(
            String name,
            String summary,
            String synopsis,
            String description,
            List<List<Option>> options,
            List<String> examples) {
        List<Option> all = new ArrayList<>();
        for (List<Option> some : options) {
            all.addAll(some);
        }
        return new Syntax(name, summary, synopsis, description, List.of(new Section("", all)), examples);
    }

    /**
     * A section for each group of the job's options.
     *
     * @param own the command's own options, each after those of its group
     */
    static List<Section> sectionsOfJob(boolean isScore, Map<Group, List<Option>> own) {
        List<Section> sections = new ArrayList<>();
        for (Group group : Group.values()) {
            List<Option> options = group.options(isScore);
            options.addAll(own.getOrDefault(group, List.of()));
            sections.add(new Section(group.question(), options));
        }
        return sections;
    }

    /** All the options, in the order of the help. */
    public List<Option> options() {
        return sections.stream().flatMap(section -> section.options().stream()).toList();
    }

    public static final Option HELP = new Option.Plain(List.of("-h", "--help"), null, List.of(), "Show this help.");
    public static final Option VERSION =
            new Option.Plain(List.of("-V", "--version"), null, List.of(), "Show the version.");
    static final Option JSON = Option.flag("--json", "Print one JSON object.");
    static final Option QUIET = Option.flag("--quiet", "Print no summary and no progress.");
}
