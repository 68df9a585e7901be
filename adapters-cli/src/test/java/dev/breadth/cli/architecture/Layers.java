package dev.breadth.cli.architecture;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.lang.ArchRule;
import com.tngtech.archunit.lang.CompositeArchRule;
import java.util.List;

/** The rules of the architecture. */
final class Layers {
  static final String DOMAIN = "dev.breadth.domain..";
  static final String SPI = "dev.breadth.spi..";
  static final String ENGINE = "dev.breadth.engine..";
  static final String FILE = "dev.breadth.file..";
  static final String CLI = "dev.breadth.cli..";
  static final List<String> SOLVERS =
      List.of(
          "dev.breadth.graph..",
          "dev.breadth.grid..",
          "dev.breadth.cleaner..",
          "dev.breadth.line..");

  private static final String JDK = "java..";
  private static final String NULLNESS = "org.jspecify..";

  private static final DescribedPredicate<JavaClass> INPUT_OUTPUT =
      resideInAnyPackage(
              "java.io..", "java.nio.file..", "java.nio.channels..", "java.net..", "java.awt..")
          .or(belongToAnyOf(Process.class, ProcessBuilder.class));

  private Layers() {}

  static ArchRule domainIsPure() {
    return classes()
        .that()
        .resideInAPackage(DOMAIN)
        .should()
        .onlyDependOnClassesThat(resideInAnyPackage(DOMAIN, JDK, NULLNESS).and(not(INPUT_OUTPUT)));
  }

  static ArchRule solverKnowsOnlyThePluginApi(String solver) {
    return classes()
        .that()
        .resideInAPackage(solver)
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage(solver, DOMAIN, SPI, JDK, NULLNESS);
  }

  static ArchRule solversDoNoInputOutput() {
    return noClasses()
        .that()
        .resideInAnyPackage(SOLVERS.toArray(String[]::new))
        .should()
        .dependOnClassesThat(INPUT_OUTPUT);
  }

  static ArchRule nothingNames(String solver) {
    return noClasses()
        .that()
        .resideOutsideOfPackage(solver)
        .should()
        .dependOnClassesThat()
        .resideInAPackage(solver);
  }

  static ArchRule dependenciesPointInwards() {
    return CompositeArchRule.of(neverSees(SPI, ENGINE, FILE, CLI))
        .and(neverSees(ENGINE, FILE, CLI))
        .and(neverSees(FILE, CLI));
  }

  private static ArchRule neverSees(String layer, String... outer) {
    return noClasses()
        .that()
        .resideInAPackage(layer)
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(outer);
  }

  static ArchRule onlyTheBootstrapSeesGuiceAndLogback() {
    return noClasses()
        .that()
        .resideOutsideOfPackage("dev.breadth.cli.bootstrap..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("com.google.inject..", "ch.qos.logback..");
  }

  static ArchRule packagesFormNoCycle() {
    return slices().matching("dev.breadth.(**)").should().beFreeOfCycles();
  }
}
