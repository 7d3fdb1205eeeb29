package org.flagstar.app;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaCall;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.properties.HasName;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.library.dependencies.SlicesRuleDefinition;
import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.flagstar.drawing.PictureFormat;
import org.flagstar.gis.CostUnit;
import org.flagstar.gis.Crs;
import org.flagstar.gis.Feature;
import org.flagstar.gis.Field;
import org.flagstar.gis.InputException;
import org.flagstar.gis.Layer;
import org.flagstar.gis.LayerFormat;
import org.flagstar.gis.Length;
import org.flagstar.gis.LengthUnit;
import org.flagstar.gis.OutputException;
import org.flagstar.gis.ResultLayer;
import org.flagstar.gis.ResultMap;
import org.flagstar.gis.internal.file.FileFailures;
import org.flagstar.gis.internal.report.Figures;
import org.flagstar.gis.internal.report.Json;
import org.flagstar.gis.internal.report.Notes;
import org.flagstar.gis.internal.text.Words;
import org.flagstar.placement.BuildStep;
import org.flagstar.placement.Monitor;
import org.flagstar.placement.Note;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.Objective;
import org.flagstar.placement.PairCosts;
import org.flagstar.placement.Progress;
import org.flagstar.placement.RefusalException;
import org.flagstar.placement.Score;
import org.flagstar.placement.SiteStatus;
import org.flagstar.placement.Symmetry;
import org.flagstar.placement.TooLargeException;
import org.flagstar.placement.internal.Ranges;
import org.flagstar.placement.internal.model.Choice;
import org.flagstar.placement.internal.model.Rules;
import org.flagstar.roads.TravelMode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
    private static final String COINS_WEB = "org.flagstar.coins.web..";
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("org.flagstar");

    private static final Class<?>[] VALUE_TYPES = {
        Monitor.class,
        Objective.class,
        PairCosts.class,
        Note.class,
        NoteCode.class,
        Progress.class,
        RefusalException.class,
        Score.class,
        SiteStatus.class,
        BuildStep.class,
        Symmetry.class,
        TooLargeException.class,
        CostUnit.class,
        Crs.class,
        Feature.class,
        Field.class,
        InputException.class,
        Layer.class,
        LayerFormat.class,
        Length.class,
        LengthUnit.class,
        ResultLayer.class,
        OutputException.class,
        ResultMap.class,
        TravelMode.class,
        PictureFormat.class
    };

    /**
     * All that the command takes from inside the libraries: how to word things, and what to refuse before it reads a
     * file.
     */
    private static final Class<?>[] WORDING_AND_LIMITS = {
        Figures.class, Json.class, Notes.class, Words.class, FileFailures.class, Ranges.class, Rules.class, Choice.class
    };

    @Test
    void arrowsBetweenModulesPointOneWay() {
        layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .ensureAllClassesAreContainedInArchitecture()
                .layer("app")
                .definedBy("org.flagstar.app..")
                .layer("gis")
                .definedBy("org.flagstar.gis..")
                .layer("roads")
                .definedBy("org.flagstar.roads..")
                .layer("drawing")
                .definedBy("org.flagstar.drawing..")
                .layer("placement")
                .definedBy("org.flagstar.placement..")
                .layer("coins")
                .definedBy(resideInAPackage("org.flagstar.coins..").and(resideOutsideOfPackage(COINS_WEB)))
                .layer("coins-web")
                .definedBy(COINS_WEB)
                .whereLayer("coins-web")
                .mayOnlyBeAccessedByLayers("app")
                .whereLayer("coins-web")
                .mayOnlyAccessLayers("coins")
                .whereLayer("coins")
                .mayOnlyBeAccessedByLayers("app", "coins-web")
                .whereLayer("coins")
                .mayNotAccessAnyLayer()
                .whereLayer("app")
                .mayNotBeAccessedByAnyLayer()
                .whereLayer("drawing")
                .mayOnlyBeAccessedByLayers("app", "gis")
                .whereLayer("drawing")
                .mayOnlyAccessLayers("placement")
                .whereLayer("roads")
                .mayOnlyBeAccessedByLayers("app")
                .whereLayer("gis")
                .mayOnlyBeAccessedByLayers("app", "roads")
                .check(PRODUCT);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            placement | gis | internal internal.optimise internal.geometry internal.geometry.region internal.geometry.density internal.model internal.aggregate internal.solve internal.solve.method.run internal.solve.assignment internal.solve.order internal.field internal.route internal.geometry.mesh
            placement | roads | internal internal.optimise internal.geometry internal.model internal.geometry.mesh
            gis       | roads | internal.crs internal.distance internal.format.csv internal.job.sites internal.layer internal.text
            placement | app | internal internal.optimise internal.geometry internal.geometry.region internal.geometry.density internal.model internal.solve internal.solve.method.run internal.solve.assignment internal.stipple
            gis       | app | internal.job internal.job.demand internal.job.sites internal.result internal.format internal.layer internal.text internal.job.travel internal.format.csv internal.format.geotiff internal.file internal.report
            placement | drawing | internal internal.optimise internal.geometry internal.geometry.region
            drawing   | app | internal.worksheet
            drawing   | gis |
            coins     | app |
            """)
    void modulesShareOnlyThesePackages(String owner, String user, String shared) {
        String[] open = Arrays.stream(Objects.toString(shared, "none").split(" "))
                .map(name -> "org.flagstar." + owner + "." + name)
                .toArray(String[]::new);
        noClasses()
                .that()
                .resideInAPackage("org.flagstar." + user + "..")
                .should()
                .dependOnClassesThat(resideInAPackage("org.flagstar." + owner + ".internal..")
                        .and(JavaClass.Predicates.resideOutsideOfPackages(open)))
                .check(PRODUCT);
    }

    @Test
    void eachLayerOfTheEngineUsesOnlyThoseBelowIt() {
        List<String> layers = Stream.of("solve", "continuous", "discrete", "aggregate", "model", "geometry", "optimise")
                .map(layer -> "org.flagstar.placement.internal." + layer + "..")
                .toList();
        for (int layer = 1; layer < layers.size(); layer++) {
            noClasses()
                    .that()
                    .resideInAPackage(layers.get(layer))
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(layers.subList(0, layer).toArray(String[]::new))
                    .check(PRODUCT);
        }
    }

    /** A facade uses what is internal, so a use of one from there would close a cycle. */
    @Test
    void packagesFormNoCycleExceptThroughTheReleasedValueTypes() {
        SlicesRuleDefinition.slices()
                .matching("org.flagstar.(**)")
                .should()
                .beFreeOfCycles()
                .ignoreDependency(resideInAPackage("..internal.."), JavaClass.Predicates.belongToAnyOf(VALUE_TYPES))
                .check(PRODUCT);
    }

    /** So the library cannot fall behind the command. The studio also reads a result's insides, to draw its board. */
    @Test
    void theCommandIsBuiltOnThePublicLibrary() {
        noClasses()
                .that(resideInAPackage("org.flagstar.app..").and(resideOutsideOfPackage("org.flagstar.app.studio..")))
                .should()
                .dependOnClassesThat(resideInAPackage("org.flagstar..internal..")
                        .and(resideOutsideOfPackage("..internal.worksheet"))
                        .and(DescribedPredicate.not(JavaClass.Predicates.belongToAnyOf(WORDING_AND_LIMITS))))
                .orShould()
                .callMethodWhere(JavaCall.Predicates.target(HasName.Predicates.name("internals")))
                .check(PRODUCT);
    }

    @Test
    void noTwoClassesShareAName() {
        assertThat(PRODUCT.stream()
                        .filter(JavaClass::isTopLevelClass)
                        .map(JavaClass::getSimpleName)
                        .filter(name -> !name.equals("package-info")))
                .doesNotHaveDuplicates();
    }

    @Test
    void theEngineNeedsOnlyJtsAndDoesNoInputOrOutput() {
        classes()
                .that()
                .resideInAPackage("org.flagstar.placement..")
                .should()
                .onlyDependOnClassesThat(JavaClass.Predicates.equivalentTo(Serializable.class)
                        .or(JavaClass.Predicates.resideInAnyPackage(
                                "org.flagstar.placement..",
                                "org.locationtech.jts..",
                                "org.jspecify..",
                                "java.lang..",
                                "java.math..",
                                "java.util..",
                                "")))
                .check(PRODUCT);
    }
}
