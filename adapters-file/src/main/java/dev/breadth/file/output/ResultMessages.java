package dev.breadth.file.output;

import dev.breadth.domain.answer.Field;
import dev.breadth.engine.Result;
import dev.breadth.engine.ValueText;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Consumer;

/** Tells on standard error what text and CSV have no place for: failures, details and stats. */
record ResultMessages(Consumer<String> messages, Runnable flushResults) {

  /** Tells the rest of a result. A series that goes well stays quiet about its details. */
  void tell(Result result, boolean areDetailsShown) {
    List<Field> details = result.answer().details();
    if (result.failure().isPresent()) {
      say(result, result.failure().get());
      say(result, details);
    } else if (!areDetailsShown && result.number().isEmpty()) {
      say(result, details);
    } else if (!areDetailsShown && !details.isEmpty()) {
      // An older picture may have the name that this case's would have had.
      say(result, details.stream().filter(field -> field.name().equals("notDrawn")).toList());
    }
    say(result, result.stats());
  }

  private void say(Result result, List<Field> fields) {
    if (!fields.isEmpty()) {
      say(result, ValueText.of(fields));
    }
  }

  void say(Result result, String message) {
    flushResults.run(); // So that a terminal shows results and messages in order.
    OptionalLong number = result.number();
    messages.accept(number.isPresent() ? "case " + number.getAsLong() + ": " + message : message);
  }
}
