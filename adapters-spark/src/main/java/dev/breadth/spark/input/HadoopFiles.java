package dev.breadth.spark.input;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.file.input.FileErrors;
import dev.breadth.file.input.FileTree;
import java.io.File;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.ChecksumFileSystem;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;

/** Files at any address that Spark reads. A name without a scheme is in its default file system. */
public final class HadoopFiles implements FileTree {
  private final Configuration settings;

  /** Asking a remote store about each entry of a folder would take a round trip. */
  private final Map<String, FileStatus> listed = new HashMap<>();

  public HadoopFiles(Configuration settings) {
    this.settings = settings;
  }

  /** The name with its scheme and folder, which means the same on every machine. */
  public Path address(String name) throws IOException {
    try {
      Path path = new Path(name);
      return system(path).makeQualified(path);
    } catch (IllegalArgumentException malformed) {
      throw new IOException(
          "Spark does not take this for an address: " + malformed.getMessage(), malformed);
    }
  }

  /**
   * On a local disk Hadoop would hide the files of checksums, which show whether a part is missing.
   */
  public FileSystem system(Path path) throws IOException {
    try {
      FileSystem system = path.getFileSystem(settings);
      return system instanceof ChecksumFileSystem checked ? checked.getRawFileSystem() : system;
    } catch (RuntimeException unusable) { // Such as a connector whose jar is not installed.
      throw new IOException(
          "Spark cannot open such an address: " + unusable.getMessage(), unusable);
    }
  }

  private Optional<FileStatus> status(String name) {
    try {
      Path path = address(name);
      return Optional.of(
          listed.containsKey(name) ? listed.get(name) : system(path).getFileStatus(path));
    } catch (FileNotFoundException missing) {
      return Optional.empty();
    } catch (IOException thrown) {
      throw FileErrors.reading(name, thrown);
    }
  }

  /** Tasks open a file several times, which on a pipe would lose rows or wait for ever. */
  void requireNoPipe(String name) throws IOException {
    URI address = address(name).toUri();
    File local = new File(address.getPath());
    if (address.getScheme().equals("file") && local.exists() && !local.isFile()) {
      throw new BadInputException(
          name + " is a pipe or a device, which Spark's executors cannot read; save it as a file");
    }
  }

  /** The names that a pattern such as {@code day-*.csv} stands for; any other name itself. */
  List<String> expand(String name) throws IOException {
    if (!name.matches(".*[*?\\[{].*") || status(name).isPresent()) {
      return List.of(name);
    }
    FileStatus[] found = system(address(name)).globStatus(address(name));
    return found == null || found.length == 0
        ? List.of(name)
        : Stream.of(found).map(file -> file.getPath().toString()).toList();
  }

  @Override
  public boolean isFolder(String name) {
    return status(name).filter(FileStatus::isDirectory).isPresent();
  }

  @Override
  public OptionalLong size(String name) {
    return status(name).stream().mapToLong(FileStatus::getLen).findAny();
  }

  @Override
  public List<String> entries(String folder) throws IOException {
    List<String> entries = new ArrayList<>();
    for (FileStatus entry : system(address(folder)).listStatus(address(folder))) {
      entries.add(entry.getPath().getName());
      listed.put(child(folder, entry.getPath().getName()), entry);
    }
    return entries;
  }

  @Override
  public String child(String folder, String entry) {
    return folder.endsWith("/") ? folder + entry : folder + "/" + entry;
  }

  FSDataInputStream open(Slice slice) throws IOException {
    Path path = new Path(slice.address);
    return system(path).open(path);
  }
}
