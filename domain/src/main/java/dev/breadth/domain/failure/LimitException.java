package dev.breadth.domain.failure;

import java.math.BigDecimal;
import java.util.Optional;

/** The search gave up, which proves nothing. The message says why. */
public final class LimitException extends BreadthException {
  private final Optional<Shortage> shortage;
  private final BigDecimal reached;

  /** A limit that cannot be raised, or one whose message says how. */
  public LimitException(String message) {
    this(Optional.empty(), message, BigDecimal.ZERO);
  }

  public LimitException(Shortage shortage, String message) {
    this(Optional.of(shortage), message, BigDecimal.ZERO);
  }

  private LimitException(Optional<Shortage> shortage, String message, BigDecimal reached) {
    super(message, null);
    this.shortage = shortage;
    this.reached = reached;
  }

  /** What ran out. The command line adds the option that raises it to the message. */
  public Optional<Shortage> shortage() {
    return shortage;
  }

  /** The same failure in other words. */
  public LimitException reworded(String message) {
    return new LimitException(shortage, message, reached);
  }

  /**
   * How far the search got, in moves or in cost: no goal is nearer than this. It is 0 if the search
   * does not say.
   */
  public BigDecimal reached() {
    return reached;
  }

  /** The same failure, of a search that got so far. */
  public LimitException at(BigDecimal depthOrCost) {
    return new LimitException(shortage, getMessage(), depthOrCost);
  }
}
