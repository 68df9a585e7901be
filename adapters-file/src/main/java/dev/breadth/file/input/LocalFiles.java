package dev.breadth.file.input;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.Stream;

/** The files of this machine. */
final class LocalFiles implements FileTree {
  private final FileAccess access;
  private final List<Path> listed = new ArrayList<>();

  LocalFiles(FileAccess access) {
    this.access = access;
  }

  /** The folders whose entries were asked for. */
  List<Path> listed() {
    return listed;
  }

  @Override
  public boolean isFolder(String name) {
    return access.isFolder(name);
  }

  @Override
  public OptionalLong size(String name) {
    Path path = access.resolve(name);
    return Files.exists(path) ? OptionalLong.of(path.toFile().length()) : OptionalLong.empty();
  }

  @Override
  public List<String> entries(String folder) throws IOException {
    Path path = access.resolve(folder);
    listed.add(path);
    access.log().add(path);
    try (Stream<Path> entries = Files.list(path)) {
      return entries.map(entry -> entry.getFileName().toString()).toList();
    }
  }

  @Override
  public String child(String folder, String entry) {
    return Path.of(folder, entry).toString();
  }
}
