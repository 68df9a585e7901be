package dev.breadth.file.output;

import dev.breadth.engine.Heading;
import dev.breadth.spi.Question;
import java.util.ArrayList;
import java.util.List;

/** The columns of each question's CSV. They depend on the request alone, never on the results. */
final class CsvLayout {
  private static final List<String> CASE_COLUMNS = List.of("case", "from", "to", "status");

  private CsvLayout() {}

  /** Whether each row begins by saying which case it belongs to. */
  static boolean hasCaseColumns(Heading heading) {
    return heading.isNumbered()
        || heading.question().equals(Question.STEPS)
        || heading.question().equals(Question.COUNT);
  }

  static List<String> header(Heading heading) {
    List<String> header = new ArrayList<>(hasCaseColumns(heading) ? CASE_COLUMNS : List.of());
    List<String> state = heading.stateColumns();
    List<List<String>> parts =
        switch (heading.question().name()) {
          case "steps" -> List.of(List.of("steps"));
          case "count" -> List.of(List.of("steps", "count"));
          case "path" -> List.of(List.of("step"), state, List.of("move"));
          case "paths" -> List.of(List.of("path", "step"), state, List.of("move"));
          case "order" -> List.of(state);
          case "layers" -> List.of(List.of("depth", "states"));
          case "distances" ->
              heading.hasTree()
                  ? List.of(state, List.of("depth"), role("start", state), role("previous", state))
                  : List.of(state, List.of("depth"));
          default -> List.of(List.of("field", "value"));
        };
    parts.forEach(header::addAll);
    return header;
  }

  private static List<String> role(String role, List<String> state) {
    return state.size() == 1
        ? List.of(role)
        : state.stream().map(part -> role + "_" + part).toList();
  }
}
