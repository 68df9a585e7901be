package dev.breadth.cli.plugin;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class SourceCacheTest {
  @TempDir Path folder;

  private Path jarOf(String text, Path cache) throws Exception {
    return new SourceCache(Optional.of(cache))
        .jarOf(Files.writeString(folder.resolve("A.java"), text));
  }

  @Test
  void theSameTextIsCompiledOnceUnlessItsJarIsDamaged() throws Exception {
    Path cache = folder.resolve("cache");
    Path jar = jarOf("class A {}", cache);
    FileTime marked = FileTime.fromMillis(System.currentTimeMillis() / 1000 * 1000 - 60_000);
    Files.setLastModifiedTime(jar, marked);

    assertThat(jarOf("class B {}", cache)).isNotEqualTo(jar);
    assertThat(Files.getLastModifiedTime(jarOf("class A {}", cache))).isEqualTo(marked);

    byte[] damaged = Files.readAllBytes(jar);
    damaged[60] ^= 1;
    Files.write(jar, damaged);
    assertThat(Files.readAllBytes(jarOf("class A {}", cache))).isNotEqualTo(damaged);
  }

  @Test
  void aCacheThatCannotBeWrittenOnlyCostsTime() throws Exception {
    assertThat(jarOf("class A {}", Files.createFile(folder.resolve("no folder")))).isNotEmptyFile();
  }
}
