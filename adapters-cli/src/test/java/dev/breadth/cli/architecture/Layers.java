package dev.breadth.cli.architecture;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.assignableTo;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.lang.ArchCondition;
import com.tngtech.archunit.lang.ArchRule;
import com.tngtech.archunit.lang.CompositeArchRule;
import com.tngtech.archunit.lang.ConditionEvents;
import com.tngtech.archunit.lang.SimpleConditionEvent;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.Timer;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The rules of the architecture. */
final class Layers {
  static final String DOMAIN = "dev.breadth.domain..";
  static final String KERNEL = "dev.breadth.kernel..";
  static final String SPI = "dev.breadth.spi..";
  static final String ENGINE = "dev.breadth.engine..";
  static final String FILE = "dev.breadth.file..";
  static final String CLI = "dev.breadth.cli..";
  static final String SPARK = "dev.breadth.spark..";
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
        .resideInAnyPackage(DOMAIN, KERNEL)
        .should()
        .onlyDependOnClassesThat(
            resideInAnyPackage(DOMAIN, KERNEL, JDK, NULLNESS).and(not(INPUT_OUTPUT)));
  }

  static ArchRule solverKnowsOnlyThePluginApi(String solver) {
    return classes()
        .that()
        .resideInAPackage(solver)
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage(solver, DOMAIN, KERNEL, SPI, JDK, NULLNESS);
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
        .and(neverSees(FILE, CLI))
        .and(neverSees(SPARK, CLI).allowEmptyShould(true));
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

  /** The command line reaches the adapter only through a process, and so starts without Spark. */
  static ArchRule onlyItsAdapterSeesSpark() {
    return noClasses()
        .that()
        .resideOutsideOfPackage(SPARK)
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(SPARK, "org.apache.spark..", "org.apache.hadoop..", "scala..");
  }

  static ArchRule searchesOnSparkKnowNoFilesOrOptions() {
    return neverSees("dev.breadth.spark.graph..", SPI, ENGINE, FILE);
  }

  static ArchRule packagesFormNoCycle() {
    return slices().matching("dev.breadth.(**)").should().beFreeOfCycles();
  }

  /** A plugin cannot load a kernel or the engine, and both may change in any release. */
  static ArchRule theApiShowsOnlyItself() {
    return classes()
        .that(Api.PACKAGES)
        .should(
            new ArchCondition<>("have only API types in their signatures") {
              @Override
              public void check(JavaClass type, ConditionEvents events) {
                typesInSignatures(type)
                    .filter(used ->
                        used.getName().startsWith("dev.breadth.") && !Api.PACKAGES.test(used))
                    .forEach(used ->
                        events.add(
                            SimpleConditionEvent.violated(
                                type, type.getName() + " shows " + used.getName())));
              }
            });
  }

  private static Stream<JavaClass> typesInSignatures(JavaClass type) {
    if (!Api.isExposed(type)) {
      return Stream.of();
    }
    Stream<JavaClass> inherited =
        Stream.concat(type.getSuperclass().stream(), type.getInterfaces().stream())
            .flatMap(parent -> parent.getAllInvolvedRawTypes().stream());
    return Stream.concat(
        inherited,
        type.getMembers().stream()
            .filter(member -> Api.isExposed(member.getModifiers()))
            .flatMap(member -> member.getAllInvolvedRawTypes().stream()));
  }

  static ArchRule onlyListedPackagesLoadClasses() {
    return onlyIn(
        assignableTo(ClassLoader.class).or(belongToAnyOf(ServiceLoader.class)),
        "cli.plugin",
        "file",
        "spi.contract",
        "spark.input");
  }

  static ArchRule onlyListedPackagesStartProcesses() {
    return onlyIn(
        belongToAnyOf(Process.class, ProcessBuilder.class, ProcessHandle.class), "cli.process");
  }

  /** AWT takes long to load, and some Java runtimes lack it. */
  static ArchRule onlyListedPackagesUseAwt() {
    return onlyIn(
        resideInAnyPackage("java.awt..", "javax.imageio.."), "file.format.grid", "file.picture");
  }

  static ArchRule onlyListedPackagesUseThreads() {
    return onlyIn(
        assignableTo(Thread.class)
            .or(assignableTo(Executor.class))
            .or(belongToAnyOf(Executors.class, CompletableFuture.class, Timer.class)),
        "kernel.parallel",
        "engine",
        "spi.contract",
        "cli.plugin",
        "cli.process",
        "cli",
        "cli.bootstrap");
  }

  private static ArchRule onlyIn(DescribedPredicate<JavaClass> used, String... packages) {
    return noClasses()
        .that()
        .resideOutsideOfPackages(
            Stream.of(packages).map(name -> "dev.breadth." + name).toArray(String[]::new))
        .should()
        .dependOnClassesThat(used);
  }

  /** The two types called Move are both released API, so neither can be renamed. */
  static ArchRule noTwoClassesShareAName() {
    return classes()
        .that()
        .areTopLevelClasses()
        .and()
        .doNotHaveSimpleName("package-info")
        .and()
        .doNotHaveFullyQualifiedName("dev.breadth.line.Move")
        .should(
            new ArchCondition<>("have names of their own") {
              private final Map<String, String> firstOfName = new HashMap<>();

              @Override
              public void check(JavaClass type, ConditionEvents events) {
                String first =
                    firstOfName.computeIfAbsent(type.getSimpleName(), _ -> type.getName());
                if (!first.equals(type.getName())) {
                  events.add(
                      SimpleConditionEvent.violated(
                          type, type.getName() + " is named as " + first + " is"));
                }
              }
            });
  }

  /** Java callers have no command line. ArchUnit sees no strings, so this reads the class files. */
  static ArchRule theDomainNamesNoFlag() {
    return classes()
        .that()
        .resideInAnyPackage(DOMAIN, KERNEL)
        .should(
            new ArchCondition<>("name no flag") {
              @Override
              public void check(JavaClass type, ConditionEvents events) {
                try (InputStream file =
                    type.getSource().orElseThrow().getUri().toURL().openStream()) {
                  Pattern.compile("--[a-z]{3,}[a-z-]*|JAVA_OPTS")
                      .matcher(new String(file.readAllBytes(), ISO_8859_1))
                      .results()
                      .forEach(flag ->
                          events.add(
                              SimpleConditionEvent.violated(
                                  type, type.getName() + " names " + flag.group())));
                } catch (IOException thrown) {
                  throw new UncheckedIOException(thrown);
                }
              }
            });
  }
}
