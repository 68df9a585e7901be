package dev.breadth.spi.contract;

import dev.breadth.domain.answer.Answer;
import dev.breadth.domain.answer.CellWriter;
import dev.breadth.domain.answer.Finding;
import dev.breadth.domain.route.Route;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;

/** Answers as lines of text, so that a failed comparison shows the first place that differs. */
record AnswerText(List<String> cells) implements CellWriter {
  @Override
  public CellWriter text(String text) {
    cells.add(text);
    return this;
  }

  @Override
  public void endRow() {
    cells.add("(end of row)");
  }

  /** All that a user could see of an answer. */
  static List<String> whole(Answer answer) {
    List<String> lines = new ArrayList<>(lines(answer.finding()));
    answer.details().forEach(detail -> lines.add(detail.toString()));
    answer.layout().ifPresent(lines::addAll);
    return lines;
  }

  /** What the rules define of a finding: all but the order of states at the same distance. */
  static List<String> defined(Finding finding) {
    List<String> lines = lines(finding);
    boolean isAnyOrder =
        finding instanceof Finding.Depths
            || finding instanceof Finding.CostList
            || finding instanceof Finding.CostTree;
    return isAnyOrder ? lines.stream().sorted().toList() : lines;
  }

  /**
   * A line for each state. One that comes after a dearer one says so, as the lines may be sorted.
   */
  private static BiConsumer<String, BigDecimal> cheapestFirst(List<String> lines) {
    BigDecimal[] last = {BigDecimal.ZERO};
    return (state, cost) -> {
      lines.add(
          state
              + " at cost "
              + Example.plain(cost)
              + (cost.compareTo(last[0]) < 0 ? ", after a dearer state" : ""));
      last[0] = cost;
    };
  }

  private static List<String> lines(Finding finding) {
    List<String> lines = new ArrayList<>();
    switch (finding) {
      case Finding.Path path -> {
        lines.add(path.steps() + " steps");
        lines.add(line(path.route(), path.hasLabels()));
      }
      case Finding.Paths paths -> {
        lines.add(paths.steps() + " steps");
        paths.routes().routes().forEach(route -> lines.add(line(route, paths.hasLabels())));
        lines.add(paths.routes().more() ? "and more" : "and no more");
      }
      case Finding.Order order -> lines.addAll(order.states());
      case Finding.Depths depths ->
          depths.entries().accept((state, depth) -> lines.add(state + " at depth " + depth));
      case Finding.Tree<?> tree -> tree.forEachNamed(visit -> lines.add(visit.toString()));
      case Finding.Cost least -> lines.add("cost " + Example.plain(least.cost()));
      case Finding.Cheapest cheapest -> {
        lines.add("cost " + Example.plain(cheapest.cost()));
        lines.addAll(lines(cheapest.routes()));
      }
      case Finding.CostList costs -> costs.entries().accept(cheapestFirst(lines));
      case Finding.CostTree tree -> {
        BiConsumer<String, BigDecimal> listing = cheapestFirst(lines);
        tree.tree()
            .forEachNamed(
                visit -> listing.accept(visit.toString(), tree.costs().get(lines.size())));
      }
      case Finding.Table table -> table.rows().accept(new AnswerText(lines));
      default -> lines.add(finding.toString());
    }
    return lines;
  }

  private static String line(Route<String> route, boolean hasLabels) {
    return route.states() + (hasLabels ? " by " + route.moves() : "");
  }
}
