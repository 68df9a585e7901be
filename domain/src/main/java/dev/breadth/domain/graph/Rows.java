package dev.breadth.domain.graph;

import dev.breadth.domain.failure.BadInputException;
import dev.breadth.domain.rules.CostUnit;
import dev.breadth.kernel.parallel.Team;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * All rows of a table of edges, numbered from 0 in the order of the input.
 *
 * @param isMixed whether some rows go both ways although the table is directed
 * @param firstRows of each page, and then the number of rows
 * @param isDirected whether a row leads only from its first end
 */
@SuppressWarnings("ArrayRecordComponent") // Tables are never compared.
record Rows(
    RowSchema schema,
    Names names,
    RowEnds ends,
    boolean isMixed,
    Optional<ArcCosts> costs,
    List<RowPage> pages,
    int[] firstRows,
    boolean isDirected,
    NeighborOrder order,
    int threads) {
  /** Takes the ends and costs out of chunks whose keys are vertices by now. */
  static Rows of(
      RowSchema schema,
      Names names,
      List<Chunk> chunks,
      Optional<CostUnit> unit,
      List<RowPage> pages,
      boolean isDirected,
      NeighborOrder order,
      int threads) {
    int[] firstRows = new int[pages.size() + 1];
    boolean isMixed = isDirected && pages.stream().anyMatch(page -> !page.twoWay().isEmpty());
    for (int at = 0; at < pages.size(); at++) {
      firstRows[at + 1] = firstRows[at] + pages.get(at).size();
    }
    RowEnds ends = new RowEnds(chunks, threads);
    Optional<ArcCosts> costs =
        unit.map(any -> new ArcCosts(costsByRow(chunks, ends, threads), any));
    return new Rows(
        schema, names, ends, isMixed, costs, pages, firstRows, isDirected, order, threads);
  }

  private static NarrowLongs costsByRow(List<Chunk> chunks, RowEnds ends, int threads) {
    NarrowLongs all = new NarrowLongs(ends.size(), Chunk.greatestCost(chunks));
    Team.forEach(
        threads,
        chunks.size(),
        (_, chunk) -> {
          int[] entries = chunks.get(chunk).entries();
          NarrowLongs own = chunks.get(chunk).costs().orElseThrow().units();
          for (int at = 0, row = ends.firstRow(chunk); at < entries.length; at++) {
            if (entries[at] >= 0) {
              all.set(row++, own.get(at));
            }
          }
        });
    return all;
  }

  /** Works on one page, with what its thread has for itself. */
  @FunctionalInterface
  interface PageTask<T> {
    void run(T own, RowPage page, int firstRow);
  }

  /** Runs a task for each page, on all threads. */
  <T> void forEachPage(Supplier<T> forThread, PageTask<T> task) {
    List<T> own = Stream.generate(forThread).limit(Math.min(threads, pages.size())).toList();
    Team.forEach(
        threads,
        pages.size(),
        (member, at) -> task.run(own.get(member), pages.get(at), firstRows[at]));
  }

  private int pageOf(int row) {
    int found = Arrays.binarySearch(firstRows, row);
    return found >= 0 ? found : ~found - 1;
  }

  /** Whether a row goes both ways although the table is directed. */
  boolean isTwoWay(int row) {
    if (!isMixed) {
      return false;
    }
    int page = pageOf(row);
    return pages.get(page).twoWay().get(row - firstRows[page]);
  }

  /** An end goes by its vertex, so that its cells need not be kept. */
  String text(int row, int column) {
    if (column == schema.from().column()) {
      return names.name(ends.from(row)).substring(schema.from().prefix().length());
    }
    return column == schema.to().column()
        ? names.name(ends.to(row)).substring(schema.to().prefix().length())
        : cell(row, column);
  }

  String cell(int row, int column) {
    int page = pageOf(row);
    return pages.get(page).column(column).text(row - firstRows[page]);
  }

  byte verdict(CellTest test, int row, int column) {
    int page = pageOf(row);
    return test.verdict(pages.get(page).column(column), row - firstRows[page]);
  }

  /** Refuses the first row that is used and has no cost. */
  void requireCosts(IntPredicate isUsed) {
    for (int at = 0; at < pages.size(); at++) {
      RowPage page = pages.get(at);
      BitSet costless = page.costless();
      for (int row = costless.nextSetBit(0); row >= 0; row = costless.nextSetBit(row + 1)) {
        if (isUsed.test(firstRows[at] + row)) {
          String problem =
              row == costless.nextSetBit(0)
                  ? page.costProblem()
                  : "its cost is missing, or is no plain number from 0; correct it, or filter the row out";
          throw schema.locator().mistake(page.position(), page.line(row), problem);
        }
      }
    }
  }

  /** The mistake of a cell that is not what {@code noun} says. */
  BadInputException misfit(int row, int column, String noun) {
    int page = pageOf(row);
    String text = cell(row, column);
    String name = schema.names().get(column);
    String problem =
        text.isEmpty()
            ? "its %s is empty".formatted(name)
            : "its %s %s is no %s".formatted(name, BadInputException.quote(text), noun);
    return schema
        .locator()
        .mistake(
            pages.get(page).position(),
            pages.get(page).line(row - firstRows[page]),
            problem
                + ", so it cannot be compared; correct it, or leave out such rows with the filter "
                + BadInputException.quote(
                    name + "!=" + (text.matches("\\p{Alpha}*") ? text : '"' + text + '"')));
  }
}
