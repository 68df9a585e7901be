package dev.breadth.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Compiles and runs each example of docs/java.md and docs/games.md, and compares what it prints
 * with the block after it.
 */
final class JavaManualTest {
  private static final Pattern EXAMPLE =
      Pattern.compile("(?s)```java\n(.*?public class (\\w+).*?)```\\s*```text\n(.*?)```");

  @TempDir Path folder;

  @TestFactory
  List<DynamicTest> examples() throws IOException {
    String page =
        Files.readString(Breadth.PROJECT.resolve("docs/java.md"))
            + Files.readString(Breadth.PROJECT.resolve("docs/games.md"));
    List<DynamicTest> tests =
        EXAMPLE
            .matcher(page)
            .results()
            .map(example ->
                DynamicTest.dynamicTest(
                    example.group(2),
                    () ->
                        assertThat(run(example.group(2), example.group(1)))
                            .isEqualToNormalizingNewlines(example.group(3))))
            .toList();

    assertThat(tests).isNotEmpty().hasSize((int) page.lines().filter("```java"::equals).count());
    return tests;
  }

  @ParameterizedTest
  @CsvSource({
    "plugins.md, one-file/Knight.java",
    "plugins.md, one-file/RushHour.java",
    "plugins.md, one-file/Chains.java",
    "judge.md, one-file/MakeOne.java",
    "plugins.md, water-jugs/src/main/java/example/jugs/WaterJugs.java",
    "plugins.md, water-jugs/src/test/java/example/jugs/WaterJugsTest.java"
  })
  void theManualShowsItsExamplesWhole(String page, String file) throws IOException {
    assertThat(Files.readString(Breadth.PROJECT.resolve("docs/" + page)))
        .contains(Files.readString(Breadth.PROJECT.resolve("examples/" + file)));
  }

  private String run(String name, String source) throws Exception {
    Path file = Files.writeString(folder.resolve(name + ".java"), source);
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, "-proc:none", file.toString()))
        .isZero();
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    String classPath = folder + File.pathSeparator + System.getProperty("java.class.path");
    Process process =
        new ProcessBuilder(
                java,
                "-Dslf4j.provider=" + System.getProperty("slf4j.provider"),
                "-Dslf4j.internal.verbosity=WARN",
                "-cp",
                classPath,
                name)
            .directory(Breadth.PROJECT.toFile())
            .redirectErrorStream(true)
            .start();
    return new String(process.getInputStream().readAllBytes(), UTF_8);
  }
}
