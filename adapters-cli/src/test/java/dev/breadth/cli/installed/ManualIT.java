package dev.breadth.cli.installed;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.breadth.cli.Breadth;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/**
 * Runs every command that the README, the docs and the help show. In a {@code console} block, the
 * lines below a command are its standard output, and a last line {@code ...} stands for more. First
 * lines that begin with {@code breadth:} are its standard error.
 */
@EnabledOnOs(OS.LINUX)
final class ManualIT {
  private static final Pattern BLOCK = Pattern.compile("(?ms)^```console\n(.*?)^```");
  private static final Pattern COMMAND =
      Pattern.compile("(?m)^\\$ ((?:.*\\\\\n)*.*)\n((?:(?!\\$ ).*\n)*)");
  private static final Pattern HELP_ENTRY = Pattern.compile("(?m)^ {2}([a-z]+) ");
  private static final String MORE = "...\n";

  /** A folder that looks like the project's root. */
  private static Path workplace(String name) throws IOException {
    Path workplace = Files.createTempDirectory(Path.of("target").toAbsolutePath(), name);
    Files.createSymbolicLink(workplace.resolve("examples"), Breadth.PROJECT.resolve("examples"));
    Files.createSymbolicLink(
        workplace.resolve("breadth"), Installation.home().resolve("bin/breadth"));
    return workplace;
  }

  @TestFactory
  List<DynamicTest> pages() throws IOException {
    List<DynamicTest> tests = new ArrayList<>();
    try (Stream<Path> docs = Files.list(Breadth.PROJECT.resolve("docs"))) {
      for (Path page :
          Stream.concat(
                  Stream.of(Breadth.PROJECT.resolve("README.md")),
                  docs.filter(file -> file.toString().endsWith(".md")).sorted())
              .toList()) {
        Path workplace = workplace(page.getFileName().toString());
        BLOCK
            .matcher(Files.readString(page))
            .results()
            .flatMap(block -> COMMAND.matcher(block.group(1)).results())
            .forEach(shown ->
                tests.add(
                    DynamicTest.dynamicTest(
                        page.getFileName() + ": " + shown.group(1),
                        () -> check(workplace, shown.group(1), shown.group(2)))));
      }
    }
    assertThat(tests).isNotEmpty();
    return tests;
  }

  /** Building needs no Python, so the examples that do are skipped where there is none. */
  private static Breadth.Output run(Path workplace, String command) {
    assumeTrue(
        !command.contains("python3") || Installation.run(workplace, "python3 -V").exitCode() == 0);
    return Installation.run(workplace, command);
  }

  private static void check(Path workplace, String command, String printed) {
    Breadth.Output output = run(workplace, command);
    String shown = printed.replaceFirst("^(breadth: .*\n)+", "");
    assertThat(output.err()).startsWith(printed.substring(0, printed.length() - shown.length()));
    String about = command + "\n" + output.err();
    if (shown.endsWith(MORE)) {
      assertThat(output.out())
          .as(about)
          .startsWith(shown.substring(0, shown.length() - MORE.length()));
    } else {
      assertThat(output.out().stripTrailing()).as(about).isEqualTo(shown.stripTrailing());
    }
    if (printed.isBlank() || printed.equals(MORE)) {
      assertThat(output.exitCode()).as(about).isZero();
    }
  }

  @TestFactory
  Stream<DynamicTest> helpExamples() throws IOException {
    Path workplace = workplace("help");
    String overview = Installation.run(workplace, "breadth --help").out();
    return HELP_ENTRY
        .matcher(overview.substring(0, overview.indexOf("Examples:")))
        .results()
        .map(entry -> Installation.run(workplace, "breadth " + entry.group(1) + " --help").out())
        .flatMap(help -> help.substring(help.indexOf("Examples:")).lines().skip(1))
        .map(example ->
            DynamicTest.dynamicTest(
                example,
                () -> {
                  Breadth.Output output = run(workplace, example);
                  assertThat(output.exitCode())
                      .as(example + "\n" + output.err())
                      .isLessThanOrEqualTo(example.contains(" stress ") ? 1 : 0);
                }));
  }
}
