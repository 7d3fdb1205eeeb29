package org.flagstar.app.job;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.flagstar.app.Flagstar;
import org.flagstar.placement.Doubt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class JobOptionTest {
    private static final List<JobOption> ALL = List.of(JobOption.values());

    @Test
    void theGeneratedPythonIsUpToDate(@TempDir Path fresh) throws Exception {
        Process generator = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        "../distribution/src/build/PythonFiles.java",
                        "../distribution/src/build",
                        fresh.toString())
                .redirectErrorStream(true)
                .start();
        String said = new String(generator.getInputStream().readAllBytes(), UTF_8);
        assertThat(generator.waitFor()).as(said).isZero();

        try (Stream<Path> paths = Files.walk(fresh)) {
            assertThat(paths.filter(Files::isRegularFile))
                    .isNotEmpty()
                    .allSatisfy(file -> assertThat(Path.of("../integrations").resolve(fresh.relativize(file)))
                            .as("run integrations/generate, and commit what it changes")
                            .usingCharset(UTF_8)
                            .hasContent(Files.readString(file)));
        }
    }

    @ParameterizedTest
    @EnumSource
    void aDeclarationIsCompleteAndNamesOnlyWhatExists(JobOption option) {
        Declaration declared = option.declaration();
        assertThat(option.fieldName())
                .isEqualTo(option.name().toLowerCase(Locale.ROOT).replace('_', '-'));
        assertThat(option.description()).endsWith(".");
        assertThat(option.valueLabel() == null).isEqualTo(option.type() == ValueType.FLAG);
        assertThat(option.choices().isEmpty()).isEqualTo(option.type() != ValueType.CHOICE);
        assertThat(declared.label()).isNotBlank().doesNotContain(",");

        List<String> known = new ArrayList<>(List.of("rectangle", "files"));
        ALL.forEach(other -> known.add(other.fieldName()));
        assertThat(declared.conditions()).allSatisfy(anyOf -> assertThat(anyOf).isSubsetOf(known));
        if (!declared.columnFile().isEmpty()) {
            assertThat(ALL.stream().filter(other -> other.type().isFile()).map(Option::fieldName))
                    .contains(declared.columnFile());
        }
    }

    @Test
    void theCommandsTakeTheOptionsThatAreDeclaredForThem() {
        assertThat(jobOptionsOf("place")).containsExactlyInAnyOrderElementsOf(ALL);
        assertThat(jobOptionsOf("score"))
                .containsExactlyInAnyOrderElementsOf(ALL.stream()
                        .filter(option -> option.declaration().isForScore())
                        .toList());
    }

    @Test
    void everyDoubtCanBeAcceptedAndNothingElse() {
        assertThat(JobOption.ACCEPT.choices())
                .isEqualTo(Stream.of(Doubt.values()).map(Doubt::id).toList());
    }

    private static List<Option> jobOptionsOf(String command) {
        return Flagstar.syntaxes().stream()
                .filter(syntax -> syntax.name().equals(command))
                .flatMap(syntax -> syntax.options().stream())
                .filter(JobOption.class::isInstance)
                .toList();
    }
}
