package dev.breadth.spi;

import dev.breadth.domain.graph.Graph;
import dev.breadth.domain.graph.RowSchema;
import dev.breadth.spi.option.Option;
import dev.breadth.spi.option.Parsers;
import java.util.List;

/**
 * What follows from a command, and travels with its options. No user types these, so they can take
 * no name from a jar.
 */
public final class ImpliedOptions {
  /**
   * The files after the first, for a solver that {@linkplain Solver#readsSeveralFiles reads
   * several}.
   */
  public static final Option<List<String>> MORE_FILES =
      Option.repeated("--(more-files)", "FILE", "", Parsers.text());

  /**
   * The columns that a solver needs of a table of edges, or {@link RowSchema#ALL}. The graph that
   * it reads then has a {@link Graph#table}.
   */
  public static final Option<List<String>> KEPT_COLUMNS =
      Option.repeated("--(kept-columns)", "COLUMN", "", Parsers.text());

  /** Whether the output holds the rows of a table. Text and JSON may sum them up instead. */
  public static final Option<Boolean> WRITES_ROWS = Option.flag("--(writes-rows)", "");

  private ImpliedOptions() {}
}
