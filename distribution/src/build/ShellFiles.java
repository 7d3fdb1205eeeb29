import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.flagstar.app.Flagstar;
import org.flagstar.app.cli.Parser;
import org.flagstar.app.cli.Syntax;
import org.flagstar.app.job.JobOption;
import org.flagstar.coins.star.Board;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/**
 * Fills in the templates of the man page and the completion scripts. The archive's build runs it; it is not shipped.
 */
final class ShellFiles {
    private ShellFiles() {}

    /** Takes the folder of the templates, the {@code share} folder to write to, and the version. */
    public static void main(String[] args) throws IOException {
        Path templates = Path.of(args[0]);
        Path share = Path.of(args[1]);
        List<Syntax> commands = Flagstar.syntaxes();
        String completion = Files.readString(templates.resolve("flagstar.bash"))
                .replace(
                        "@PICOCLI@",
                        AutoComplete.bash("flagstar", tree(commands)).replace("\r\n", "\n"))
                .replace("@BOARDS@", String.join(" ", Board.NAMES));
        String manual = Files.readString(templates.resolve("flagstar.1"))
                .replace("@VERSION@", args[2])
                .replace(
                        "@SYNOPSES@\n",
                        commands.stream().map(c -> line(c.synopsis())).collect(Collectors.joining(".br\n")))
                .replace(
                        "@COMMANDS@\n",
                        commands.stream().map(ShellFiles::section).collect(Collectors.joining()));
        write(share.resolve("bash-completion/completions/flagstar"), completion);
        write(
                share.resolve("zsh/site-functions/_flagstar"),
                Files.readString(templates.resolve("flagstar.zsh")).replace("@BASH@", completion));
        write(share.resolve("man/man1/flagstar.1"), manual);
    }

    /** The root takes the options of the default command, which comes first. */
    private static CommandLine tree(List<Syntax> commands) {
        CommandSpec root = Parser.model(commands.get(0)).name("flagstar");
        for (Syntax command : commands) {
            String[] words = command.name().split(" ");
            if (words.length > 1 && !root.subcommands().containsKey(words[0])) {
                root.addSubcommand(words[0], CommandSpec.create());
            }
            CommandSpec parent =
                    words.length > 1 ? root.subcommands().get(words[0]).getCommandSpec() : root;
            String name = words[words.length - 1];
            parent.addSubcommand(name, Parser.model(command).name(name));
        }
        return new CommandLine(root);
    }

    /** Picocli's own generator writes AsciiDoc, whose converter is 35 MB and takes over 6 s to start. */
    private static String section(Syntax command) {
        StringBuilder roff = new StringBuilder(".SS flagstar " + command.name() + "\n" + line(command.description()));
        for (OptionSpec option : Parser.model(command).options()) {
            roff.append(".TP\n\\fB" + escape(String.join(", ", option.names())) + "\\fR");
            roff.append(option.arity().max() == 0 ? "\n" : " \\fI" + escape(option.paramLabel()) + "\\fR\n");
            roff.append(line(option.description()[0]));
            roff.append(choicesOf(option));
        }
        roff.append(".PP\nExamples:\n.RS 2\n.nf\n");
        command.examples().forEach(example -> roff.append(line(example)));
        return roff + ".fi\n.RE\n";
    }

    /** The values of an option that takes several, which are too many for its line of help. */
    private static String choicesOf(OptionSpec spec) {
        return Stream.of(JobOption.values())
                .filter(option -> option.mayRepeat() && option.longName().equals(spec.longestName()))
                .flatMap(option -> option.declaration().menu().entrySet().stream())
                .map(choice ->
                        ".RS\n.TP 20\n\\fB" + escape(choice.getKey()) + "\\fR\n" + line(choice.getValue()) + ".RE\n")
                .collect(Collectors.joining());
    }

    /** The empty glyph keeps a leading dot from being read as a request. */
    private static String line(String text) {
        return "\\&" + escape(text) + "\n";
    }

    /** So that a command copied from the page has plain ASCII in it. */
    private static String escape(String text) {
        return text.replace("\\", "\\e").replace("-", "\\-").replace("'", "\\(aq");
    }

    private static void write(Path file, String text) throws IOException {
        Files.createDirectories(file.getParent());
        Files.writeString(file, text);
    }
}
