package dev.breadth.engine;

import dev.breadth.domain.answer.Answer;
import dev.breadth.domain.answer.CellWriter;
import dev.breadth.domain.answer.Column;
import dev.breadth.domain.answer.Field;
import dev.breadth.domain.answer.FieldWriter;
import dev.breadth.domain.answer.Finding;
import dev.breadth.domain.answer.Finding.Table;
import dev.breadth.domain.answer.Value;
import dev.breadth.domain.route.Visit;
import dev.breadth.spi.Cases;
import dev.breadth.spi.CommonOptions;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/**
 * Turns the findings of the common questions into tables, so that outputs know only those. A new
 * question adds nothing here: it makes its {@link Table} itself.
 */
final class Tables {
  static final Column STATE = new Column("state", Column.Type.STATE);
  private static final Column COST = new Column("cost", Column.Type.DECIMAL);
  private static final List<Column> STEPS = List.of(whole("steps"));
  private static final List<Column> COUNT =
      List.of(whole("steps"), new Column("count", Column.Type.TEXT));
  private static final List<Column> ORDER = List.of(STATE);
  private static final List<Column> LAYERS = List.of(whole("depth"), whole("states"));
  private static final List<Column> DEPTHS = List.of(STATE, whole("depth"));
  private static final List<Column> TREE =
      List.of(
          STATE,
          whole("depth"),
          new Column("start", Column.Type.STATE),
          new Column("previous", Column.Type.STATE));
  static final List<Column> FACTS =
      List.of(new Column("field", Column.Type.TEXT), new Column("value", Column.Type.TEXT));

  private Tables() {}

  static Column whole(String name) {
    return new Column(name, Column.Type.WHOLE);
  }

  /** The columns of a command whose solver states none. */
  static List<Column> columnsOf(Command command, Cases cases) {
    List<Column> columns = columnsOf(command, cases.rowColumns());
    boolean hasCosts = cases.hasCosts() || command.options().has(CommonOptions.MAX_COST);
    return hasCosts && !columns.equals(FACTS) ? withCost(columns) : columns;
  }

  /** The cost takes the place of a lone number of steps and of a depth, and else comes last. */
  private static List<Column> withCost(List<Column> columns) {
    List<Column> costed = new ArrayList<>(columns);
    int replaced = columns.equals(STEPS) ? 0 : columns.indexOf(whole("depth"));
    if (replaced < 0) {
      costed.add(COST);
    } else {
      costed.set(replaced, COST);
    }
    return costed;
  }

  private static List<Column> columnsOf(Command command, List<String> ofRows) {
    return switch (command.question().name()) {
      case "steps" -> STEPS;
      case "count" -> COUNT;
      case "path" -> RouteTables.columns(/* isNumbered= */ false, ofRows);
      case "paths" -> RouteTables.columns(/* isNumbered= */ true, ofRows);
      case "order" -> ORDER;
      case "layers" -> LAYERS;
      case "distances" -> command.options().get(CommonOptions.TREE) ? TREE : DEPTHS;
      default -> FACTS;
    };
  }

  static Table of(Answer answer) {
    return answer.finding() instanceof Finding.Facts
        ? facts(answer.details())
        : of(answer.finding());
  }

  @SuppressWarnings("IfChainToSwitch") // Linking a switch on types would slow every start.
  private static Table of(Finding finding) {
    if (finding instanceof Finding.Steps steps) {
      long moves = steps.steps();
      return new Table(
          STEPS, out -> out.whole(moves).endRow(), out -> out.name("steps").whole(moves));
    } else if (finding instanceof Finding.Count count) {
      return count(count.steps(), count.count().toString());
    } else if (finding instanceof Finding.WithRows withRows) {
      return new RouteTables(Optional.of(withRows)).of(withRows.routes());
    } else if (finding instanceof Finding.Measured routes) {
      return new RouteTables(Optional.empty()).of(routes);
    } else if (finding instanceof Finding.Subgraph subgraph) {
      return subgraph.edges();
    } else if (finding instanceof Finding.Order order) {
      return order(order.states());
    } else if (finding instanceof Finding.Layers layers) {
      return layers(layers.sizes());
    } else if (finding instanceof Finding.Depths depths) {
      return depths(depths);
    } else if (finding instanceof Finding.Tree<?> tree) {
      return tree(tree);
    } else if (finding instanceof Finding.Cost least) {
      return new Table(
          List.of(COST),
          out -> out.decimal(least.cost()).endRow(),
          out -> out.name("cost").decimal(least.cost()));
    } else if (finding instanceof Finding.Cheapest cheapest) {
      return cheapest(cheapest.cost(), of(cheapest.routes()));
    } else if (finding instanceof Finding.CostList costs) {
      return costs(costs);
    } else if (finding instanceof Finding.CostTree tree) {
      return costTree(tree);
    } else if (finding instanceof Finding.None none) {
      return withoutCells("reason", none.reason().label())
          .withText(out -> out.text("no route: ").text(none.reason().label()).endRow());
    } else if (finding instanceof Finding.Failure failure) {
      return withoutCells("message", failure.message());
    }
    return (Table) finding;
  }

  private static Table count(long steps, String count) {
    return new Table(
            COUNT,
            out -> out.whole(steps).text(count).endRow(),
            out -> out.name("steps").whole(steps).name("count").text(count))
        .withText(out -> {
          out.text("steps: ").whole(steps).endRow();
          out.text("count: ").text(count).endRow();
        });
  }

  /** Joins the names as it goes, since there may be too many for one string. */
  static void writeLine(List<String> names, String separator, CellWriter out) {
    for (int index = 0; index < names.size(); index++) {
      out.text(index == 0 ? "" : separator).text(names.get(index));
    }
    out.endRow();
  }

  private static Table order(List<String> states) {
    return new Table(
            ORDER,
            out -> states.forEach(state -> out.text(state).endRow()),
            out -> out.name("order").texts(states))
        .withText(out -> writeLine(states, " ", out));
  }

  private static Table layers(List<Long> sizes) {
    return new Table(
        LAYERS,
        out -> {
          for (int depth = 0; depth < sizes.size(); depth++) {
            out.whole(depth).whole(sizes.get(depth)).endRow();
          }
        },
        out -> out.name("layers").list(() -> sizes.forEach(out::whole)));
  }

  private static Table depths(Finding.Depths depths) {
    return new Table(
        DEPTHS,
        out -> depths.entries().accept((state, depth) -> out.text(state).whole(depth).endRow()),
        out ->
            out.name("distances")
                .group(
                    () -> depths.entries().accept((state, depth) -> out.name(state).whole(depth))));
  }

  private static Table tree(Finding.Tree<?> tree) {
    return new Table(
        TREE,
        out ->
            tree.forEachNamed(
                visit -> writeOrigin(visit, out.text(visit.state()).whole(visit.depth()))),
        out -> writeFields(depths(tree.depths()), tree, out));
  }

  private static void writeFields(Table distances, Finding.Tree<?> tree, FieldWriter out) {
    distances.fields().accept(out);
    out.name("tree").group(() -> tree.forEachNamed(visit -> writeField(visit, out)));
  }

  private static Table costs(Finding.CostList costs) {
    return new Table(
        withCost(DEPTHS),
        out -> costs.entries().accept((state, cost) -> out.text(state).decimal(cost).endRow()),
        out ->
            out.name("distances")
                .group(
                    () -> costs.entries().accept((state, cost) -> out.name(state).decimal(cost))));
  }

  private static Table costTree(Finding.CostTree costed) {
    Consumer<BiConsumer<Visit<String>, BigDecimal>> visits =
        visitor -> {
          Iterator<BigDecimal> costs = costed.costs().iterator();
          costed.tree().forEachNamed(visit -> visitor.accept(visit, costs.next()));
        };
    Table distances =
        costs(
            new Finding.CostList(
                entry -> visits.accept((visit, cost) -> entry.accept(visit.state(), cost))));
    return new Table(
        withCost(TREE),
        out ->
            visits.accept(
                (visit, cost) -> writeOrigin(visit, out.text(visit.state()).decimal(cost))),
        out -> writeFields(distances, costed.tree(), out));
  }

  /** The table about some routes, with their cost at the end of each row. */
  private static Table cheapest(BigDecimal cost, Table routes) {
    return new Table(
            withCost(routes.columns()),
            out -> routes.rows().accept(endingWith(cost, routes.columns().size(), out)),
            out -> routes.fields().accept(out.name("cost").decimal(cost)))
        .withText(out -> {
          out.text("cost: ").decimal(cost).endRow();
          routes.text().orElse(routes.rows()).accept(out);
        });
  }

  /** Puts the cost after {@code columns} cells, though a row may give fewer. */
  private static CellWriter endingWith(BigDecimal cost, int columns, CellWriter out) {
    return new CellWriter() {
      private int filled;

      @Override
      public CellWriter text(String text) {
        filled++;
        out.text(text);
        return this;
      }

      @Override
      public CellWriter whole(long number) {
        filled++;
        out.whole(number);
        return this;
      }

      @Override
      public void endRow() {
        while (filled < columns) {
          text("");
        }
        filled = 0;
        out.decimal(cost).endRow();
      }
    };
  }

  private static void writeOrigin(Visit<String> visit, CellWriter out) {
    out.text(visit.start());
    visit.previous().ifPresent(out::text);
    out.endRow();
  }

  private static void writeField(Visit<String> visit, FieldWriter out) {
    out.name(visit.state())
        .group(() -> {
          out.name("start").text(visit.start());
          visit.previous().ifPresent(previous -> out.name("previous").text(previous));
        });
  }

  /** Text and JSON show the details of any answer, so only the rows have to hold them. */
  private static Table facts(List<Field> details) {
    return new Table(
            FACTS,
            out -> details.forEach(fact -> writeFact(fact.name(), fact.value(), out)),
            out -> {})
        .withText(out -> {});
  }

  /** A list gives a row for each item. What is nested is named by its path, as in sides.2. */
  private static void writeFact(String name, Value value, CellWriter out) {
    if (value instanceof Value.Sequence sequence) {
      int position = 0;
      for (Value item : sequence.items()) {
        position++;
        boolean isNested = item instanceof Value.Sequence || item instanceof Value.Group;
        writeFact(isNested ? name + "." + position : name, item, out);
      }
    } else if (value instanceof Value.Group group) {
      group.fields().forEach(field -> writeFact(name + "." + field.name(), field.value(), out));
    } else {
      out.text(name).text(ValueText.of(value)).endRow();
    }
  }

  /** Its one empty row lets a table of many cases show this case's status. */
  private static Table withoutCells(String field, String text) {
    return new Table(List.of(), CellWriter::endRow, out -> out.name(field).text(text));
  }
}
