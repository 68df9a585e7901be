package dev.breadth.file.input;

import static org.assertj.core.api.Assertions.assertThat;

import dev.breadth.spi.option.Options;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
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

  /** Lets the file system's clock move on, since a file that has just changed is not kept. */
  private static void settle() throws InterruptedException {
    Thread.sleep(50);
  }

  private Object load(Path file, Path companion) {
    return cache
        .get(
            file.toString(),
            file,
            String.class,
            Options.NONE,
            new InputCache.Loader(
                List.of(),
                _ -> new InputCache.Loaded(loads.incrementAndGet(), List.of(file, companion))))
        .model();
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aLinkIsAnInputOfItsOwnButALinkedFolderIsNot() throws Exception {
    Path file = Files.writeString(folder.resolve("g.adjlist"), "a");
    Path link = Files.createSymbolicLink(folder.resolve("g.edges"), file);
    Path sameFolder = Files.createSymbolicLink(folder.resolve("here"), folder);
    settle();

    assertThat(load(file, file)).isEqualTo(1);
    assertThat(load(link, link)).isEqualTo(2);
    assertThat(load(sameFolder.resolve("g.adjlist"), file)).isEqualTo(1);
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aKnownNameFollowsAFolderLinkThatIsPointedElsewhere() throws Exception {
    Path one = Files.writeString(Files.createDirectory(folder.resolve("one")).resolve("g"), "1");
    Path two = Files.writeString(Files.createDirectory(folder.resolve("two")).resolve("g"), "2");
    Path link = Files.createSymbolicLink(folder.resolve("now"), one.getParent());
    settle();
    Object ofOne = load(one, one);
    Object ofTwo = load(two, two);
    assertThat(load(link.resolve("g"), one)).isEqualTo(ofOne);

    Files.delete(link);
    Files.createSymbolicLink(link, two.getParent());

    assertThat(load(link.resolve("g"), two)).isEqualTo(ofTwo).isNotEqualTo(ofOne);
  }

  @Test
  void anInputIsLoadedOnceUntilOneOfItsFilesChanges() throws Exception {
    Path file = Files.writeString(folder.resolve("map.yaml"), "a");
    Path picture = Files.writeString(folder.resolve("map.pgm"), "a");
    settle();

    assertThat(IntStream.range(0, 200).parallel().mapToObj(_ -> load(file, picture)))
        .containsOnly(1);
    Files.writeString(picture, "longer");
    assertThat(load(file, picture)).isEqualTo(2);
    Files.writeString(file, "longer");
    assertThat(load(file, picture)).isEqualTo(3);
    cache.clear();
    assertThat(load(file, picture)).isEqualTo(4);
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aChangeThatKeepsSizeAndTimeIsNoticed() throws Exception {
    Path file = Files.writeString(folder.resolve("g.txt"), "a");
    FileTime modified = Files.getLastModifiedTime(file);
    settle();
    assertThat(load(file, file)).isEqualTo(1);

    // Many in a row, so that some fall within one tick of the clock.
    for (int count = 2; count < 200; count++) {
      Files.setLastModifiedTime(Files.writeString(file, Integer.toString(count % 10)), modified);
      assertThat(load(file, file)).isEqualTo(count);
    }
  }
}
