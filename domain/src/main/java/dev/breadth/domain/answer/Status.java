package dev.breadth.domain.answer;

/** How a case ended, from best to worst. */
public enum Status {
  SOLVED("solved"),
  NO_ROUTE("no-route"),
  BAD_INPUT("bad-input"),
  LIMIT("limit"),
  FAULT("fault");

  private final String label;

  Status(String label) {
    this.label = label;
  }

  /** The name in results. */
  public String label() {
    return label;
  }

  public Status worseOf(Status other) {
    return compareTo(other) >= 0 ? this : other;
  }
}
