package dev.breadth.file.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.route.Views;
import dev.breadth.spi.input.Inputs;
import java.io.IOException;
import java.net.URLDecoder;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Lists the files of one table: those that the user named, and those in a folder as Spark, DuckDB,
 * Dask and pyarrow write it.
 */
public final class PartFiles {
  /** What writers put in a folder's name where a value is missing. */
  private static final Set<String> NO_VALUE = Set.of("__HIVE_DEFAULT_PARTITION__", "NULL");

  /**
   * Spark is not among these: it adds a job's id to its numbers, and skips those of empty parts. A
   * longer number is a year or a date.
   */
  private static final Pattern NUMBERED =
      Pattern.compile("((?:part|data)[-_.]?)(0\\d{0,8}|\\d{1,3})(\\..*)");

  /** A name such as train-00000-of-00003.csv says how many parts there are. */
  private static final Pattern COUNTED = Pattern.compile("(.*\\D)\\d+-of-(\\d{1,9})(\\D.*)");

  private static final int DEEPEST = 32;

  private final FileTree tree;
  private final List<Part> parts = new ArrayList<>();

  /**
   * One file.
   *
   * @param constants the columns that folders such as {@code year=2026} stand for
   */
  public record Part(String name, Map<String, String> constants) {}

  public PartFiles(FileTree tree, List<String> names) {
    this.tree = tree;
    for (String name : names) {
      if (tree.isFolder(name)) {
        addTable(name);
      } else if (!name.equals(Inputs.STANDARD_INPUT)
          && !parts.isEmpty()
          && tree.size(name).isEmpty()) {
        throw new BadInputException(
            BadInputException.quote(name)
                + " is one word too many, or a file that is missing; put each value after its option, and quote one that has spaces");
      } else {
        parts.add(new Part(name, Map.of()));
      }
    }
  }

  public List<Part> parts() {
    return parts;
  }

  /** The name of the table that these names make together, for messages. */
  public static String nameOf(List<String> names) {
    return names.getFirst() + (names.size() == 1 ? "" : " and the other files");
  }

  private void addTable(String folder) {
    int before = parts.size();
    addFolder(folder, Map.of(), 0);
    List<String> names = Views.map(parts.subList(before, parts.size()), Part::name);
    if (names.isEmpty()) {
      throw new BadInputException(
          folder + ": this folder holds no file; name a file, or a folder of part files");
    }
    for (String name : names) {
      if (!OpenSource.extensionOf(name).equals(OpenSource.extensionOf(names.getFirst()))) {
        throw new BadInputException(
            "%s: this folder holds files of different kinds, such as %s and %s; name just those of the table"
                .formatted(folder, names.getFirst(), name));
      }
    }
  }

  private void addFolder(String folder, Map<String, String> constants, int depth) {
    List<String> entries = entries(folder);
    requireWhole(folder, entries);
    boolean isFinished = entries.contains("_SUCCESS");
    for (String entry : entries) {
      String name = tree.child(folder, entry);
      int equals = entry.indexOf('=');
      boolean isFolder = tree.isFolder(name);
      if (entry.startsWith(".") || (entry.startsWith("_") && !(isFolder && equals > 0))) {
        continue;
      }
      if (!isFolder) {
        // A job that has finished writes a part with no rows as text of no bytes.
        if (!isFinished || tree.size(name).orElse(1) > 0 || entry.endsWith(".parquet")) {
          parts.add(new Part(name, constants));
        }
      } else if (equals > 0 && depth < DEEPEST) {
        Map<String, String> more = new LinkedHashMap<>(constants);
        String value = entry.substring(equals + 1);
        more.put(
            decoded(entry.substring(0, equals)), NO_VALUE.contains(value) ? "" : decoded(value));
        addFolder(name, more, depth + 1);
      } else {
        throw new BadInputException(
            "%s: it holds the folder %s, which is not named COLUMN=VALUE as part of a table is; name the files of the table"
                .formatted(folder, entry));
      }
    }
  }

  /** Shorter names come first, so that part-10 follows part-9. */
  private List<String> entries(String folder) {
    try {
      return tree.entries(folder).stream()
          .sorted(Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder()))
          .toList();
    } catch (IOException thrown) {
      throw FileErrors.reading(folder, thrown);
    }
  }

  private static String decoded(String text) {
    return URLDecoder.decode(
        text.replace("+", "%2B").replaceAll("%(?!\\p{XDigit}{2})", "%25"), UTF_8);
  }

  private void requireWhole(String folder, List<String> entries) {
    if (entries.contains("_temporary")) {
      throw new BadInputException(
          folder
              + ": its _temporary folder shows that the job that writes it has not finished; wait for it, or run it again");
    }
    if (entries.contains("_delta_log")) {
      throw new BadInputException(
          folder
              + ": this is a Delta table, whose folder also holds rows that were deleted; export it as plain Parquet");
    }
    Set<String> present = new HashSet<>(entries);
    requireCounts(folder, entries);
    for (String entry : entries) {
      if (entry.startsWith(".part-") && entry.endsWith(".crc")) {
        requireAsChecked(folder, entry.substring(1, entry.length() - ".crc".length()), entry);
      }
      Matcher numbered = NUMBERED.matcher(entry);
      if (numbered.matches() && !folder.contains("=")) { // Partitions share one run of numbers.
        requirePredecessor(folder, numbered, present);
      }
    }
  }

  /**
   * Hadoop keeps a file beside each part with 8 bytes of its own, and 4 for each 512 of the part.
   */
  private void requireAsChecked(String folder, String part, String checksums) {
    OptionalLong size = tree.size(tree.child(folder, part));
    if (size.isEmpty()
        || tree.size(tree.child(folder, checksums)).orElse(0)
            != 8 + (size.getAsLong() + 511) / 512 * 4) {
      throw new BadInputException(
          "%s: the part %s is missing or has changed, as %s shows; copy the folder again, or delete that file"
              .formatted(folder, part, checksums));
    }
  }

  private static void requireCounts(String folder, List<String> entries) {
    Map<List<String>, Integer> found = new LinkedHashMap<>();
    entries.stream()
        .filter(entry -> !entry.startsWith("."))
        .map(COUNTED::matcher)
        .filter(Matcher::matches)
        .forEach(name -> found.merge(List.of(name.group(1), name.group(2)), 1, Integer::sum));
    found.forEach((run, count) -> {
      if (count < Integer.parseInt(run.get(1))) {
        throw new BadInputException(
            "%s: it has only %s of the %s parts that their names state; restore the others, or name the files themselves to do without them"
                .formatted(folder, count, Integer.parseInt(run.get(1))));
      }
    });
  }

  private static void requirePredecessor(String folder, Matcher numbered, Set<String> present) {
    String digits = numbered.group(2);
    int other = Integer.parseInt(digits) - 1;
    String padded =
        numbered.group(1) + ("%0" + digits.length() + "d").formatted(other) + numbered.group(3);
    if (other > 0
        && !present.contains(padded)
        && !present.contains(numbered.group(1) + other + numbered.group(3))) {
      throw new BadInputException(
          "%s: the part %s seems to be missing; restore it, or name the files themselves to do without it"
              .formatted(folder, padded));
    }
  }
}
