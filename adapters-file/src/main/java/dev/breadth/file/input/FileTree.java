package dev.breadth.file.input;

import java.io.IOException;
import java.util.List;
import java.util.OptionalLong;

/** The files and folders that a table may lie in, by the names that the user would type. */
public interface FileTree {
  boolean isFolder(String name);

  /** Its bytes; empty if there is nothing of this name. */
  OptionalLong size(String name);

  /** The names within a folder, in any order. */
  List<String> entries(String folder) throws IOException;

  String child(String folder, String entry);
}
