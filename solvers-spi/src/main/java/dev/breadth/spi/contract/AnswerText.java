package dev.breadth.spi.contract;

import dev.breadth.domain.answer.Answer;
import dev.breadth.domain.answer.CellWriter;
import dev.breadth.domain.answer.Finding;
import dev.breadth.domain.route.Route;
import java.util.ArrayList;
import java.util.List;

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

  /** What the rules define of a finding: all but the order of distances within a layer. */
  static List<String> defined(Finding finding) {
    List<String> lines = lines(finding);
    return finding instanceof Finding.Depths ? lines.stream().sorted().toList() : lines;
  }

  private static List<String> lines(Finding finding) {
    List<String> lines = new ArrayList<>();
    if (finding instanceof Finding.Path path) {
      lines.add(path.steps() + " steps");
      lines.add(line(path.route(), path.hasLabels()));
    } else if (finding instanceof Finding.Paths paths) {
      lines.add(paths.steps() + " steps");
      paths.routes().routes().forEach(route -> lines.add(line(route, paths.hasLabels())));
      lines.add(paths.routes().more() ? "and more" : "and no more");
    } else if (finding instanceof Finding.Order order) {
      lines.addAll(order.states());
    } else if (finding instanceof Finding.Depths depths) {
      depths.entries().accept((state, depth) -> lines.add(state + " at depth " + depth));
    } else if (finding instanceof Finding.Tree<?> tree) {
      tree.forEachNamed(visit -> lines.add(visit.toString()));
    } else if (finding instanceof Finding.Table table) {
      table.rows().accept(new AnswerText(lines));
    } else {
      lines.add(finding.toString());
    }
    return lines;
  }

  private static String line(Route<String> route, boolean hasLabels) {
    return route.states() + (hasLabels ? " by " + route.moves() : "");
  }
}
