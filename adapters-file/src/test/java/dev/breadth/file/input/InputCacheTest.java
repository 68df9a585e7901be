package dev.breadth.file.input;

import static org.assertj.core.api.Assertions.assertThat;

import dev.breadth.spi.option.Options;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

final class InputCacheTest {
  private final InputCache cache = new InputCache();
  private final AtomicInteger loads = new AtomicInteger();

  @TempDir Path folder;

  private Object load(Path file, Path companion) {
    return cache
        .get(
            file,
            String.class,
            Options.NONE,
            () -> new InputCache.Loaded(loads.incrementAndGet(), List.of(file, companion)))
        .model();
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aLinkIsAnInputOfItsOwnButALinkedFolderIsNot() throws IOException {
    Path file = Files.writeString(folder.resolve("g.adjlist"), "a");
    Path link = Files.createSymbolicLink(folder.resolve("g.edges"), file);
    Path sameFolder = Files.createSymbolicLink(folder.resolve("here"), folder);

    assertThat(load(file, file)).isEqualTo(1);
    assertThat(load(link, link)).isEqualTo(2);
    assertThat(load(sameFolder.resolve("g.adjlist"), file)).isEqualTo(1);
  }

  @Test
  void anInputIsLoadedOnceUntilOneOfItsFilesChanges() throws IOException {
    Path file = Files.writeString(folder.resolve("map.yaml"), "a");
    Path picture = Files.writeString(folder.resolve("map.pgm"), "a");

    assertThat(IntStream.range(0, 200).parallel().mapToObj(each -> load(file, picture)))
        .containsOnly(1);
    Files.writeString(picture, "longer");
    assertThat(load(file, picture)).isEqualTo(2);
    Files.writeString(file, "longer");
    assertThat(load(file, picture)).isEqualTo(3);
    cache.clear();
    assertThat(load(file, picture)).isEqualTo(4);
  }
}
