package dev.breadth.engine;

import dev.breadth.domain.answer.CellWriter;
import dev.breadth.domain.answer.Column;
import dev.breadth.domain.answer.FieldWriter;
import dev.breadth.domain.answer.Finding;
import dev.breadth.domain.route.Route;
import dev.breadth.domain.rules.RouteBoards;
import dev.breadth.spi.CommonOptions;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Turns a path or paths into a table, with the rows that their moves used if those are known. */
record RouteTables(Optional<Finding.WithRows> used) {
  static List<Column> columns(boolean isNumbered, List<String> ofRows) {
    List<Column> columns = new ArrayList<>(isNumbered ? List.of(Tables.whole("path")) : List.of());
    columns.addAll(
        List.of(Tables.whole("step"), Tables.STATE, new Column("move", Column.Type.TEXT)));
    ofRows.forEach(name -> columns.add(new Column(name, Column.Type.TEXT)));
    return columns;
  }

  Finding.Table of(Finding.Measured routes) {
    return routes instanceof Finding.Path path ? path(path) : paths((Finding.Paths) routes);
  }

  private List<String> rowColumns() {
    return used.map(Finding.WithRows::columns).orElse(List.of());
  }

  private List<List<String>> rowsOf(int route) {
    return used.isPresent() ? used.get().rows().get(route) : List.of();
  }

  private Finding.Table path(Finding.Path path) {
    return new Finding.Table(
            columns(/* isNumbered= */ false, rowColumns()),
            out -> writeRows(path.route(), rowsOf(0), () -> out),
            out ->
                writeFields(
                    path.route(),
                    rowsOf(0),
                    path.hasLabels(),
                    out.name("steps").whole(path.steps())))
        .withText(
            out -> writeText(path.steps(), List.of(path.route()), List.of(path.boards()), out));
  }

  private Finding.Table paths(Finding.Paths paths) {
    List<Route<String>> routes = paths.routes().routes();
    return new Finding.Table(
            columns(/* isNumbered= */ true, rowColumns()),
            out ->
                IntStream.range(0, routes.size())
                    .forEach(at -> writeRows(routes.get(at), rowsOf(at), () -> out.whole(at + 1L))),
            out -> {
              out.name("steps").whole(paths.steps()).name("paths");
              out.list(() ->
                  IntStream.range(0, routes.size())
                      .forEach(at ->
                          out.group(() ->
                              writeFields(routes.get(at), rowsOf(at), paths.hasLabels(), out))));
              out.name("more").flag(paths.routes().more());
            })
        .withText(out -> {
          writeText(paths.steps(), routes, paths.boards(), out);
          if (paths.routes().more()) {
            out.text("There are more; raise " + CommonOptions.LIMIT + " to see them.").endRow();
          }
        });
  }

  private static void writeRows(
      Route<String> route, List<List<String>> rows, Supplier<CellWriter> newRow) {
    for (int step = 0; step < route.states().size(); step++) {
      CellWriter row = newRow.get().whole(step).text(route.states().get(step));
      if (step > 0 && !(route.moves().isEmpty() && rows.isEmpty())) {
        row.text(route.moves().isEmpty() ? "" : route.moves().get(step - 1));
        (rows.isEmpty() ? List.<String>of() : rows.get(step - 1)).forEach(row::text);
      }
      row.endRow();
    }
  }

  private void writeFields(
      Route<String> route, List<List<String>> rows, boolean hasLabels, FieldWriter out) {
    out.name("states").texts(route.states());
    if (hasLabels) {
      out.name("moves").texts(route.moves());
    }
    if (used.isPresent()) {
      out.name("rows")
          .list(() ->
              rows.forEach(row ->
                  out.group(
                      () -> forEachCell(row, (column, text) -> out.name(column).text(text)))));
    }
  }

  private void forEachCell(List<String> row, BiConsumer<String, String> action) {
    for (int at = 0; at < row.size(); at++) {
      action.accept(rowColumns().get(at), row.get(at));
    }
  }

  private void writeText(
      long steps, List<Route<String>> routes, List<RouteBoards> boards, CellWriter out) {
    out.text("steps: ").whole(steps).endRow();
    for (int at = 0; at < routes.size(); at++) {
      Route<String> route = routes.get(at);
      Tables.writeLine(route.states(), " -> ", out.text("route: "));
      if (!route.moves().isEmpty()) {
        Tables.writeLine(route.moves(), " ", out.text("moves: "));
      }
      for (List<String> row : rowsOf(at)) {
        List<String> cells = new ArrayList<>();
        forEachCell(row, (column, text) -> cells.add(column + "=" + text));
        Tables.writeLine(cells, ", ", out.text("row: "));
      }
      writeBoards(boards.get(at).ofSteps(), route.moves(), out);
    }
  }

  private static void writeBoards(List<List<String>> boards, List<String> moves, CellWriter out) {
    for (int step = 0; step < boards.size(); step++) {
      String label = step == 0 || moves.isEmpty() ? "" : ": " + moves.get(step - 1);
      out.text("").endRow();
      out.text(step == 0 ? "start" : "move " + step).text(label).endRow();
      boards.get(step).forEach(line -> out.text(line).endRow());
    }
  }
}
