package dev.breadth.kernel.packed;

import dev.breadth.domain.failure.FaultException;
import dev.breadth.domain.rules.PackedRules;
import dev.breadth.domain.rules.ReverseMoves;
import dev.breadth.domain.rules.Rules;
import dev.breadth.domain.rules.WideRules;
import dev.breadth.domain.rules.WideState;
import dev.breadth.kernel.collection.Words;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/**
 * {@link PackedRules} and {@link WideRules} in the one form that the search knows: a state is some
 * words in an array.
 */
public abstract sealed class PackedSpace<S> {
  final Rules<S> rules;
  final int width;
  final boolean isReversible;

  /** Says whether a state that begins at {@code words[at]} has some property. */
  @FunctionalInterface
  interface Test {
    boolean test(long[] words, int at);
  }

  private PackedSpace(Rules<S> rules, int width, boolean isReversible) {
    this.rules = rules;
    this.width = width;
    this.isReversible = isReversible;
  }

  /** Empty if the states are objects. */
  @SuppressWarnings("unchecked") // Each kind of rules fixes S.
  public static <S> Optional<PackedSpace<S>> of(Rules<S> rules) {
    if (rules instanceof PackedRules packed) {
      return Optional.of((PackedSpace<S>) new OneWord(packed));
    }
    return rules instanceof WideRules wide
        ? Optional.of((PackedSpace<S>) new ManyWords(wide))
        : Optional.empty();
  }

  /** Whether the moves can be followed backwards. */
  public abstract boolean canGoBack();

  abstract Optional<List<S>> goals();

  /** Only states of one word can have one. */
  abstract OptionalLong stateBound();

  abstract long[] pack(S state);

  abstract S unpack(long[] words, int at);

  /**
   * Gives {@code buffer} the ends of the moves from each state that it is given. Each thread needs
   * its own.
   */
  abstract PackedSet.Visitor moves(MoveBuffer buffer);

  /** Likewise, by the reverse moves that the rules state. */
  abstract PackedSet.Visitor reverseMoves(MoveBuffer buffer);

  /** Each thread needs its own. */
  abstract Test goalTest();

  final String name(long[] words, int at) {
    return rules.name(unpack(words, at));
  }

  private static final class OneWord extends PackedSpace<Long> {
    private final PackedRules packed;

    OneWord(PackedRules packed) {
      super(packed, 1, packed.isReversible());
      this.packed = packed;
    }

    @Override
    public boolean canGoBack() {
      return isReversible || packed.reverseMoves().isPresent();
    }

    @Override
    Optional<List<Long>> goals() {
      return packed.goals();
    }

    @Override
    OptionalLong stateBound() {
      return packed.stateBound();
    }

    @Override
    long[] pack(Long state) {
      return new long[] {state};
    }

    @Override
    Long unpack(long[] words, int at) {
      return words[at];
    }

    @Override
    PackedSet.Visitor moves(MoveBuffer buffer) {
      return (words, at) -> packed.packedMoves(words[at], buffer);
    }

    @Override
    PackedSet.Visitor reverseMoves(MoveBuffer buffer) {
      ReverseMoves reverse = packed.reverseMoves().orElseThrow();
      return (words, at) -> reverse.sources(words[at], buffer);
    }

    @Override
    Test goalTest() {
      return (words, at) -> packed.isPackedGoal(words[at]);
    }
  }

  private static final class ManyWords extends PackedSpace<WideState> {
    private final WideRules wide;

    ManyWords(WideRules wide) {
      super(wide, wide.words(), wide.isReversible());
      this.wide = wide;
      if (width < 1) {
        throw new FaultException("words() is " + width + ", but must be 1 or more");
      }
    }

    @Override
    public boolean canGoBack() {
      return isReversible || wide.reverseMoves().isPresent();
    }

    @Override
    Optional<List<WideState>> goals() {
      return wide.goals();
    }

    @Override
    OptionalLong stateBound() {
      return OptionalLong.empty();
    }

    @Override
    long[] pack(WideState state) {
      return Words.ofWidth(state.toArray(), width);
    }

    @Override
    WideState unpack(long[] words, int at) {
      return WideState.of(Arrays.copyOfRange(words, at, at + width));
    }

    @Override
    PackedSet.Visitor moves(MoveBuffer buffer) {
      long[] lent = new long[width];
      return (words, at) -> wide.wideMoves(copy(words, at, lent), buffer);
    }

    @Override
    PackedSet.Visitor reverseMoves(MoveBuffer buffer) {
      BiConsumer<long[], Consumer<long[]>> reverse = wide.reverseMoves().orElseThrow();
      long[] lent = new long[width];
      return (words, at) -> reverse.accept(copy(words, at, lent), buffer);
    }

    @Override
    Test goalTest() {
      long[] lent = new long[width];
      return (words, at) -> wide.isWideGoal(copy(words, at, lent));
    }

    private long[] copy(long[] words, int at, long[] target) {
      Words.copy(words, at, target, 0, width);
      return target;
    }
  }
}
