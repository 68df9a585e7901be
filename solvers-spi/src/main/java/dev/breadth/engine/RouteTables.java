package dev.breadth.engine;

import dev.breadth.domain.answer.CellWriter;
import dev.breadth.domain.answer.Column;
import dev.breadth.domain.answer.FieldWriter;
import dev.breadth.domain.answer.Finding;
import dev.breadth.domain.answer.Finding.Table;
import dev.breadth.domain.route.Route;
import dev.breadth.spi.CommonOptions;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** The part of {@link Tables} for {@code path} and {@code paths}: a row for each step. */
final class RouteTables {
  private RouteTables() {}

  static Table of(Finding.Path path, List<Column> columns) {
    return new Table(
            columns,
            out -> writeRows(path.route(), () -> out),
            out ->
                writeFields(path.route(), path.hasLabels(), out.name("steps").whole(path.steps())))
        .withText(out -> writeText(path.steps(), List.of(path.route()), out));
  }

  static Table of(Finding.Paths paths, List<Column> columns) {
    List<Route<String>> routes = paths.routes().routes();
    return new Table(
            columns,
            out ->
                IntStream.range(0, routes.size())
                    .forEach(at -> writeRows(routes.get(at), () -> out.whole(at + 1L))),
            out -> {
              out.name("steps").whole(paths.steps()).name("paths");
              out.list(
                  () ->
                      routes.forEach(
                          route -> out.group(() -> writeFields(route, paths.hasLabels(), out))));
              out.name("more").flag(paths.routes().more());
            })
        .withText(
            out -> {
              writeText(paths.steps(), routes, out);
              if (paths.routes().more()) {
                out.text("There are more; raise " + CommonOptions.LIMIT + " to see them.").endRow();
              }
            });
  }

  private static void writeRows(Route<String> route, Supplier<CellWriter> newRow) {
    for (int step = 0; step < route.states().size(); step++) {
      CellWriter row = newRow.get().whole(step).text(route.states().get(step));
      if (step > 0 && !route.moves().isEmpty()) {
        row.text(route.moves().get(step - 1));
      }
      row.endRow();
    }
  }

  private static void writeFields(Route<String> route, boolean hasLabels, FieldWriter out) {
    out.name("states").texts(route.states());
    if (hasLabels) {
      out.name("moves").texts(route.moves());
    }
  }

  private static void writeText(long steps, List<Route<String>> routes, CellWriter out) {
    out.text("steps: ").whole(steps).endRow();
    for (Route<String> route : routes) {
      writeLine(route.states(), " -> ", out.text("route: "));
      if (!route.moves().isEmpty()) {
        writeLine(route.moves(), " ", out.text("moves: "));
      }
    }
  }

  /** Joins the names as it goes, since there may be too many for one string. */
  static void writeLine(List<String> names, String separator, CellWriter out) {
    for (int index = 0; index < names.size(); index++) {
      out.text(index == 0 ? "" : separator).text(names.get(index));
    }
    out.endRow();
  }
}
