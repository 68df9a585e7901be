package dev.breadth.domain.search;

import dev.breadth.domain.rules.PackedMoves;
import dev.breadth.domain.rules.PackedRules;
import dev.breadth.domain.rules.ReverseMoves;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A state space with listed moves, which states as many facts about itself as a test wants. */
final class Space implements PackedRules {
  enum Fact {
    REVERSIBLE,
    REVERSE_MOVES,
    GOALS,
    BOUND
  }

  final List<Long> starts = new ArrayList<>();
  final List<Long> goals = new ArrayList<>();
  private final Set<Fact> facts;
  private final int size;
  private final Map<Long, List<Long>> targets = new HashMap<>();
  private final Map<Long, Set<Long>> sources = new HashMap<>();

  Space(int size, Set<Fact> facts) {
    this.size = size;
    this.facts = facts;
  }

  /** The facts whose bits are set. */
  static Set<Fact> facts(int bits) {
    return Stream.of(Fact.values())
        .filter(fact -> (bits >> List.of(Fact.values()).indexOf(fact) & 1) == 1)
        .collect(Collectors.toSet());
  }

  /** Unbounded states include 0, negative ones and the least long. */
  long state(int vertex) {
    return facts.contains(Fact.BOUND) ? vertex : Long.reverse(vertex);
  }

  void connect(int from, int to) {
    addMove(state(from), state(to));
    if (isReversible()) {
      addMove(state(to), state(from));
    }
  }

  void addMove(long from, long to) {
    targets.computeIfAbsent(from, _ -> new ArrayList<>()).add(to);
    sources.computeIfAbsent(to, _ -> new HashSet<>()).add(from);
  }

  @Override
  public List<Long> starts() {
    return starts;
  }

  @Override
  public void packedMoves(long from, PackedMoves moves) {
    List<Long> listed = targets.getOrDefault(from, List.of());
    for (int move = 0; move < listed.size(); move++) {
      moves.add(Integer.toString(move), listed.get(move));
    }
  }

  @Override
  public boolean isPackedGoal(long state) {
    return goals.contains(state);
  }

  @Override
  public Optional<List<Long>> goals() {
    return facts.contains(Fact.GOALS) ? Optional.of(goals) : Optional.empty();
  }

  @Override
  public boolean isReversible() {
    return facts.contains(Fact.REVERSIBLE);
  }

  @Override
  public Optional<ReverseMoves> reverseMoves() {
    return facts.contains(Fact.REVERSE_MOVES)
        ? Optional.of((to, source) -> sources.getOrDefault(to, Set.of()).forEach(source::accept))
        : Optional.empty();
  }

  @Override
  public OptionalLong stateBound() {
    return facts.contains(Fact.BOUND) ? OptionalLong.of(size) : OptionalLong.empty();
  }
}
