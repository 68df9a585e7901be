package dev.breadth.domain.answer;

/** A named fact: a member of the answer's JSON object. */
public record Field(String name, Value value) {
  public static Field of(String name, long number) {
    return new Field(name, new Value.Whole(number));
  }

  public static Field of(String name, boolean flag) {
    return new Field(name, new Value.Flag(flag));
  }

  public static Field of(String name, String text) {
    return new Field(name, new Value.Text(text));
  }
}
