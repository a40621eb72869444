package dev.costlint.cli;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class ArchitectureTest {
    private static final List<String> STAGES = List.of(
            "source",
            "memo",
            "warehouse",
            "jinja",
            "project",
            "plan",
            "sql",
            "analysis",
            "lint",
            "rules",
            "lsp",
            "cli");
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("dev.costlint");

    private static String stage(String name) {
        return "dev.costlint." + name + "..";
    }

    @Test
    void eachStageImportsOnlyThoseBeforeIt() {
        for (int at = 0; at < STAGES.size() - 1; at++) {
            String[] later =
                    STAGES.stream().skip(at + 1L).map(ArchitectureTest::stage).toArray(String[]::new);
            noClasses()
                    .that()
                    .resideInAPackage(stage(STAGES.get(at)))
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(later)
                    .check(CLASSES);
        }
    }

    @Test
    void everyClassBelongsToAStage() {
        noClasses()
                .should()
                .resideOutsideOfPackages(
                        STAGES.stream().map(ArchitectureTest::stage).toArray(String[]::new))
                .check(CLASSES);
    }

    @Test
    void noPackagesFormACycle() {
        slices().matching("dev.costlint.(**)").should().beFreeOfCycles().check(CLASSES);
    }

    @ParameterizedTest
    @CsvSource({"jinja, com.hubspot..", "sql, net.sf.jsqlparser..", "lsp, org.eclipse.lsp4j..", "cli, picocli.."})
    void aLibraryIsSeenByItsOwnStageAlone(String owner, String library) {
        noClasses()
                .that()
                .resideOutsideOfPackage(stage(owner))
                .should()
                .dependOnClassesThat()
                .resideInAPackage(library)
                .check(CLASSES);
    }

    @Test
    void rulesSeeNeitherTemplatesNorSql() {
        noClasses()
                .that()
                .resideInAPackage(stage("rules"))
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(stage("jinja"), stage("sql"), stage("memo"))
                .check(CLASSES);
    }
}
