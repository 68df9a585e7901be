package dev.breadth.file.format.graph;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.graph.RowSchema;
import dev.breadth.file.format.table.EndColumns;
import dev.breadth.file.format.table.Headings;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/**
 * The columns of the files or attributes that have been seen so far, matched by name, and which of
 * them are kept. The threads of a load share it.
 */
final class TableColumns {
  /** The index of a column that is not kept. */
  static final int NOT_KEPT = -1;

  private static final int MOST_ATTRIBUTES = 1000;

  private final List<String> wanted;
  private final List<String> names = new ArrayList<>();
  private final Map<String, Integer> attributes = new ConcurrentHashMap<>();

  /** The columns of each file that has a header or rows. */
  private final Map<String, Set<Integer>> ofFiles = new LinkedHashMap<>();

  private EndColumns ends = EndColumns.FIRST_TWO;
  private EdgeRows.Sides sides = new EdgeRows.Sides("", "");
  private Heading firstHeading = Heading.NONE;

  /** What names the columns of a file. */
  enum Heading {
    NONE,
    COMMENT,
    HEADER
  }

  TableColumns(List<String> wanted) {
    this.wanted = wanted;
  }

  boolean keepsAny() {
    return !wanted.isEmpty();
  }

  /**
   * Adds the columns of a file, which must have the same ends as those before it.
   *
   * @param headings numbers from 1, if it has none
   * @return the index of each, or {@link #NOT_KEPT}
   */
  synchronized int[] addFile(
      GraphLoad load, List<String> headings, Heading heading, EndColumns itsEnds) {
    if (needsNoMatch(load, headings, heading)) {
      return new int[0];
    }
    if (ofFiles.isEmpty()) {
      ends = itsEnds;
      firstHeading = heading;
    } else {
      requireSameEnds(load, headings, heading != Heading.NONE, itsEnds);
    }
    boolean isFirst = names.isEmpty();
    Set<Integer> taken = new HashSet<>(isFirst ? List.of() : List.of(ends.from(), ends.to()));
    int[] indexes = new int[headings.size()];
    for (int at = 0; at < indexes.length; at++) {
      String name = headings.get(at).isEmpty() ? Integer.toString(at + 1) : headings.get(at);
      int index =
          isFirst
              ? add(name)
              : at == itsEnds.from()
                  ? ends.from()
                  : at == itsEnds.to() ? ends.to() : matching(name, taken);
      taken.add(index);
      indexes[at] = keeps(index) ? index : NOT_KEPT;
    }
    ofFiles.put(load.source().name(), taken);
    return indexes;
  }

  /**
   * A comment such as {@code # Directed graph} has a word for each column, but names none. It does
   * no harm in a later file if only the ends are read, and no word is a name in the first file.
   */
  private boolean needsNoMatch(GraphLoad load, List<String> headings, Heading heading) {
    return !ofFiles.isEmpty()
        && firstHeading != Heading.HEADER
        && heading != Heading.HEADER
        && !keepsAny()
        && load.cost().isEmpty()
        && headings.stream().allMatch(word -> Headings.indexOf(names, word) < 0);
  }

  private void requireSameEnds(
      GraphLoad load, List<String> headings, boolean isHeaded, EndColumns itsEnds) {
    String first = ofFiles.keySet().iterator().next();
    boolean hasHeader = firstHeading != Heading.NONE;
    if (isHeaded != hasHeader) {
      throw load.mistake(
          1,
          "it has %s header, but %s has %s; give each file a header, or join them into one"
              .formatted(isHeaded ? "a" : "no", first, hasHeader ? "one" : "none"));
    }
    List<String> known = List.of(names.get(ends.from()), names.get(ends.to()));
    List<String> own = List.of(headings.get(itsEnds.from()), headings.get(itsEnds.to()));
    boolean areBothSure =
        Headings.sure(known).isPresent() && Headings.sure(known).equals(Headings.sure(own));
    if (!areBothSure && !String.join(",", own).equalsIgnoreCase(String.join(",", known))) {
      throw load.mistake(
          1,
          "its ends are the columns %s, but those of %s are %s; name two columns that all files have with --columns A,B"
              .formatted(
                  BadInputException.quote(String.join(",", own)),
                  first,
                  BadInputException.quote(String.join(",", known))));
    }
  }

  private int matching(String heading, Set<Integer> taken) {
    for (int repeat = 0; ; repeat++) {
      int index = Headings.indexOf(names, repeat == 0 ? heading : heading + "." + repeat);
      if (index < 0 || !taken.contains(index)) {
        return index < 0 ? add(heading) : index;
      }
    }
  }

  /** A repeated heading gets a number after it, as in pandas. */
  private int add(String heading) {
    String name = heading;
    for (int repeat = 1; names.contains(name); repeat++) {
      name = heading + "." + repeat;
    }
    names.add(name);
    return names.size() - 1;
  }

  /** Says what goes before the names of each end. */
  synchronized void prefix(EdgeRows.Sides newSides) {
    sides = newSides;
  }

  synchronized List<String> prefixes() {
    return Stream.of(sides.from(), sides.to()).distinct().toList();
  }

  /** The heading of the first or the second end. */
  synchronized String endName(boolean isFirst) {
    return names.get(isFirst ? ends.from() : ends.to());
  }

  /**
   * The index of an attribute of the edges, or of a column that a folder stands for; or {@link
   * #NOT_KEPT}.
   */
  int attribute(String name) {
    return keepsAny() ? attributes.computeIfAbsent(name, this::addAttribute) : NOT_KEPT;
  }

  private synchronized int addAttribute(String name) {
    if (attributes.size() == MOST_ATTRIBUTES) {
      throw new BadInputException(
          "its edges have more different attributes than the limit of " + MOST_ATTRIBUTES);
    }
    addUsualEnds();
    int known = names.indexOf(name);
    int index = known < 0 || known == ends.from() || known == ends.to() ? add(name) : known;
    return keeps(index) ? index : NOT_KEPT;
  }

  private void addUsualEnds() {
    if (names.isEmpty()) {
      names.addAll(List.of("source", "target"));
    }
  }

  /**
   * The ends are known by their vertices, so their cells are kept only for a filter that names
   * them.
   */
  private boolean keeps(int index) {
    return (wanted.contains(RowSchema.ALL) && index != ends.from() && index != ends.to())
        || wanted.stream().anyMatch(name -> RowSchema.isNamed(names.get(index), index, name));
  }

  synchronized RowSchema schema(boolean areCommasPoints, RowPlaces places) {
    addUsualEnds();
    List<RowSchema.Header> headers = new ArrayList<>();
    for (int index = 0; index < names.size(); index++) {
      int column = index;
      Optional<String> lackedBy =
          attributes.containsKey(names.get(index))
              ? Optional.empty()
              : ofFiles.entrySet().stream()
                  .filter(file -> !file.getValue().contains(column))
                  .map(Map.Entry::getKey)
                  .findFirst();
      headers.add(new RowSchema.Header(names.get(index), keeps(index), lackedBy));
    }
    return new RowSchema(
        headers,
        new RowSchema.End(ends.from(), sides.from()),
        new RowSchema.End(ends.to(), sides.to()),
        areCommasPoints,
        (block, line, problem) -> places.mistakeAt(RowWriter.place((int) block, line), problem));
  }
}
