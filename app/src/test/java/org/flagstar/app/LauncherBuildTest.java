package org.flagstar.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** When and how the launcher builds. */
@UsesLauncher
class LauncherBuildTest {
    private Checkout checkout;

    /** Around the real launcher and build stands a tiny program, as the real one takes far longer to compile. */
    @BeforeEach
    void writeATinyProgram(@TempDir Path folder) throws IOException {
        checkout = Checkout.copyBuildTo(folder.resolve("a checkout"));
        writeClass("app", "org.flagstar.app", "Main");
        writeClass("app", "org.flagstar.app", "ClassArchiveRun");
        // It has no use for their dependencies, nor for TeaVM.
        for (String module : List.of("placement", "gis", "roads", "coins-web")) {
            Path pom = checkout.root().resolve(module + "/pom.xml");
            Files.writeString(pom, Files.readString(pom).replaceAll("(?s)<(dependencies|build)>.*?</\\1>", ""));
        }
    }

    @Test
    void twoFirstRunsShareOneBuild(BuiltCheckout.FirstUse first) {
        assertThat(first.placed().out()).isEqualTo("0.5,0.5\n");
        assertThat(first.scored().out()).contains("0.382597858232");
        assertThat(first.placed().error() + first.scored().error()).containsOnlyOnce("flagstar: building");
    }

    /** One story, as each build takes seconds. */
    @Test
    void buildsAfterEachRealChange() throws Exception {
        Path extraSource = writeClass("app", "org.flagstar.app", "Extra");
        Path broken = writeClass("placement", "org.flagstar.placement", "Placer");
        assertThat(checkout.run("--version").error()).contains("building").hasLineCount(1);
        assertThat(jarHasExtraClass()).isTrue();

        Files.setLastModifiedTime(extraSource, FileTime.fromMillis(0));
        assertThat(checkout.run("--version").error()).isEmpty();

        Files.delete(extraSource);
        assertThat(checkout.run("--version").error()).contains("building").hasLineCount(1);
        assertThat(jarHasExtraClass()).isFalse();

        Files.writeString(broken, "not Java");
        Files.setLastModifiedTime(broken, FileTime.fromMillis(0));
        Outcome failed = checkout.run("1 1 1");
        assertThat(failed.error()).contains("Placer.java", "flagstar: the build failed");
        assertThat(failed).isEqualTo(new Outcome(1, "", failed.error()));
    }

    @Test
    void namesWhatIsMissing() throws Exception {
        checkout.run("1 1 1", Map.of("JAVA_HOME", "/no/such/jdk")).assertOneLineOnly(1, "JAVA_HOME is /no/such/jdk");
        checkout.run("1 1 1", Map.of("JAVA_HOME", "", "PATH", "/no/such/bin"))
                .assertOneLineOnly(1, "java was not found");

        String withoutMaven = """
                mkdir bin
                for tool in cat cksum cmp find ln mkdir mktemp readlink rm sort touch; do
                  ln -s "$(command -v $tool)" bin/
                done
                PATH=$PWD/bin "$0" 1 1 1; status=$?; rm -r bin; exit $status
                """;
        Checkout.finish(checkout.start(withoutMaven, Map.of())).assertOneLineOnly(1, "mvn was not found");
    }

    private Path writeClass(String module, String inPackage, String name) throws IOException {
        Path folder = checkout.root().resolve(module + "/src/main/java/" + inPackage.replace('.', '/'));
        return Files.writeString(
                Files.createDirectories(folder).resolve(name + ".java"),
                "package %s; public class %s { public static void main(String[] args) {} }".formatted(inPackage, name));
    }

    private boolean jarHasExtraClass() throws IOException {
        try (ZipFile jar =
                new ZipFile(checkout.root().resolve(".launcher/flagstar.jar").toFile())) {
            return jar.getEntry("org/flagstar/app/Extra.class") != null;
        }
    }
}
