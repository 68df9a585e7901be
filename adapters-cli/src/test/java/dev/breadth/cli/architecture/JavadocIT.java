package dev.breadth.cli.architecture;

import static org.assertj.core.api.Assertions.assertThat;

import dev.breadth.cli.Breadth;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import org.junit.jupiter.api.Test;

final class JavadocIT {
  @Test
  void theJavadocShowsExactlyTheApi() throws IOException {
    List<String> documented = new ArrayList<>();
    for (String module :
        List.of(
            "domain",
            "solvers-spi",
            "adapters-file",
            "solver-graph",
            "solver-grid",
            "solver-cleaner",
            "solver-line")) {
      Path jar =
          Breadth.PROJECT.resolve(
              "%s/target/%s-%s-javadoc.jar"
                  .formatted(module, module, System.getProperty("breadth.version")));
      try (JarFile pages = new JarFile(jar.toFile())) {
        pages.stream()
            .map(JarEntry::getName)
            .filter(name -> name.matches("dev/[a-z/]+/[A-Z][\\w.]*\\.html"))
            .map(name -> name.replace(".html", "").replace('.', '$').replace('/', '.'))
            .forEach(documented::add);
      }
    }

    assertThat(documented)
        .containsExactlyInAnyOrderElementsOf(
            Files.readAllLines(Api.FILE).stream()
                .filter(line -> line.startsWith("dev."))
                .map(line -> line.substring(0, line.indexOf(' ')))
                .toList());
  }
}
