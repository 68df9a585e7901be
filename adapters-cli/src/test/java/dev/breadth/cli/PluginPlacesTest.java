package dev.breadth.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class PluginPlacesTest {
  @TempDir Path folder;

  @Test
  void theOptionComesFirstThenTheVariableThenTheInstallation() throws IOException {
    Path asked = Files.createDirectory(folder.resolve("asked"));
    Path installed = Files.createDirectories(folder.resolve("home/plugins"));
    String variable = String.join(File.pathSeparator, "", "one", "", " ", "two.jar", "");

    assertThat(
            PluginPlaces.of(List.of("line", "--plugins=asked"), folder, variable, folder + "/home"))
        .containsExactly(asked, folder.resolve("one"), folder.resolve("two.jar"), installed);
  }

  @Test
  void nothingIsLoadedFromTheWorkingFolderUnasked() throws IOException {
    Jar.ofSolvers("Stairs").writeTo(folder.resolve("a.jar"));
    Jar.ofSolvers("Stairs").writeTo(folder.resolve("plugins/a.jar"));

    assertThat(
            PluginPlaces.of(
                List.of("stress", "--", "--plugins", "."), folder, File.pathSeparator, ""))
        .isEmpty();
    assertThat(Breadth.in(folder).run("stairs").err()).contains("no solver 'stairs'");
    assertThat(Breadth.in(folder).run("stairs --plugins=").err())
        .contains("--plugins needs a value");
  }

  @ParameterizedTest
  @ValueSource(strings = {"line --from 1 --to 2", "stairs", "solvers"})
  void aPlaceThatIsNotThereIsBadInput(String command) {
    Breadth.Output output = Breadth.in(folder).run(command + " --json --plugins nowhere");

    assertThat(output.out())
        .contains("bad-input", "--plugins 'nowhere': there is no such folder or jar");
    assertThat(output.exitCode()).isEqualTo(2);
  }

  @Test
  void aJarReachedTwiceIsLoadedOnceAndOtherFilesAreIgnored() throws IOException {
    Path jar = Jar.ofSolvers("Stairs").writeTo(folder.resolve("my #1 jars/A.JAR"));
    Files.createSymbolicLink(folder.resolve("link.jar"), jar);
    Breadth breadth = Breadth.in(folder).withFile("._link.jar", "").withFile("README.md", "");

    assertThat(
            breadth.run(
                List.of(
                    "--plugins",
                    "my #1 jars",
                    "stairs",
                    "--plugins",
                    ".",
                    "--plugins",
                    jar.toString())))
        .isEqualTo(new Breadth.Output(0, "2\n", ""));
  }
}
