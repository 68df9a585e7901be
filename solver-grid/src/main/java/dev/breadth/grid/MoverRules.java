package dev.breadth.grid;

import dev.breadth.domain.route.NoRoute;
import dev.breadth.domain.rules.PackedRules;
import java.util.Optional;
import java.util.function.LongFunction;

/** What the rules of all movers share: where they start and end, and how a state is named. */
abstract class MoverRules implements PackedRules {
  final Ends ends;
  private final LongFunction<String> names;

  MoverRules(Ends ends, LongFunction<String> names) {
    this.ends = ends;
    this.names = names;
  }

  @Override
  public final String name(Long state) {
    return names.apply(state);
  }

  @Override
  public final Optional<NoRoute> obstacle() {
    return ends.obstacle();
  }
}
