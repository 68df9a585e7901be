package dev.breadth.grid.judge;

import static java.util.stream.Collectors.joining;

import dev.breadth.domain.budget.Budget;
import dev.breadth.spi.judge.Board;
import dev.breadth.spi.judge.BoardLayout;
import dev.breadth.spi.judge.Boards;
import dev.breadth.spi.judge.Dice;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** The number of separate regions of floor. */
public final class RegionCount extends BoardProblem {
  private static final int MOST_SIDE = 1_000;

  public RegionCount() {
    super(new BoardLayout(BoardLayout.Order.HEIGHT_FIRST, 1, MOST_SIDE, '.', '#', List.of()));
  }

  @Override
  public String id() {
    return "cses-1192";
  }

  @Override
  public String summary() {
    return "Number of separate regions of floor on a map.";
  }

  @Override
  public List<String> answer(Board board, Budget budget) {
    return List.of(Integer.toString(navigator(board).build().components(budget).size()));
  }

  @Override
  List<Supplier<Board>> smallEdgeCases() {
    return Boards.bothWays(
        ".",
        "#",
        "..",
        "#.",
        ".#.",
        ".#/#.",
        "#./.#",
        "#./..",
        "..#/#..",
        ".#./...",
        ".../.#./...",
        "##/##");
  }

  @Override
  public List<Supplier<Board>> edgeCases() {
    List<Supplier<Board>> cases = new ArrayList<>(super.edgeCases());
    cases.add(() -> boards().checkered(MOST_SIDE, MOST_SIDE));
    return cases;
  }

  @Override
  Board withEndsInCorners(Board bare) {
    return bare;
  }

  @Override
  public Board random(Dice dice) {
    return boards().random(dice);
  }

  @Override
  public List<String> explain(Board board, Budget budget) {
    List<Long> sizes = navigator(board).build().components(budget);
    return List.of(
        "cells in each region: "
            + (sizes.isEmpty()
                ? "there is no floor"
                : sizes.stream().map(String::valueOf).collect(joining(" "))));
  }
}
