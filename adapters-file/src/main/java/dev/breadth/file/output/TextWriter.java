package dev.breadth.file.output;

import dev.breadth.domain.answer.Answer;
import dev.breadth.domain.answer.Finding;
import dev.breadth.domain.route.Route;
import dev.breadth.domain.route.Visit;
import dev.breadth.engine.Heading;
import dev.breadth.engine.Result;
import dev.breadth.engine.ResultSink;
import dev.breadth.spi.Question;
import java.io.OutputStream;
import java.util.List;
import java.util.function.Consumer;

/**
 * Results for people. {@code steps} and {@code order} take one line a case, so scripts can read
 * them.
 */
final class TextWriter implements ResultSink {
  private final TextBuffer out;
  private final Asides asides;
  private boolean isSteps;
  private boolean isOneLineEach;

  TextWriter(OutputStream stream, Consumer<String> messages) {
    this.out = new TextBuffer(stream);
    this.asides = new Asides(messages, out::flush);
  }

  @Override
  public void begin(Heading heading) {
    isSteps = heading.question().equals(Question.STEPS);
    isOneLineEach = isSteps || heading.question().equals(Question.ORDER);
  }

  @Override
  public void accept(Result result) {
    Answer answer = result.answer();
    if (result.number().isPresent() && !isOneLineEach) {
      out.add("case ").add(result.number().getAsLong());
      result.pair().ifPresent(pair -> name(": " + pair.from() + " to " + pair.to()));
      out.add('\n');
    }
    if (answer.finding() instanceof Finding.Failure) {
      out.add(result.number().isPresent() ? answer.status().label() + "\n" : "");
    } else {
      if (answer.layout().isPresent()) {
        answer.layout().get().forEach(line -> name(line).add('\n'));
      } else {
        write(answer.finding());
      }
      if (!isOneLineEach) {
        answer.details().forEach(field -> name(Wording.of(List.of(field))).add('\n'));
      }
    }
    asides.tell(result, !isOneLineEach);
  }

  private void write(Finding finding) {
    if (finding instanceof Finding.Steps steps) {
      out.add(steps.steps()).add('\n');
    } else if (finding instanceof Finding.None none) {
      out.add(isSteps ? "-1\n" : "no route: " + none.reason().label() + "\n");
    } else if (finding instanceof Finding.Measured measured) {
      out.add("steps: ").add(measured.steps()).add('\n');
      writeRoutes(measured);
    } else if (finding instanceof Finding.Order order) {
      names("", order.states(), " ");
    } else if (finding instanceof Finding.Layers layers) {
      for (int depth = 0; depth < layers.sizes().size(); depth++) {
        out.add(depth).add('\t').add(layers.sizes().get(depth)).add('\n');
      }
    } else if (finding instanceof Finding.Depths depths) {
      depths.entries().accept((state, depth) -> name(state).add('\t').add(depth).add('\n'));
    } else if (finding instanceof Finding.Tree<?> tree) {
      tree.forEachNamed(this::write);
    }
  }

  private void writeRoutes(Finding.Measured finding) {
    if (finding instanceof Finding.Path path) {
      write(path.route());
    } else if (finding instanceof Finding.Count count) {
      out.add("count: ").add(count.count().toString()).add('\n');
    } else if (finding instanceof Finding.Paths paths) {
      paths.routes().routes().forEach(this::write);
      out.add(paths.routes().more() ? "There are more; raise --limit to see them.\n" : "");
    }
  }

  private void write(Route<String> route) {
    names("route: ", route.states(), " -> ");
    if (!route.moves().isEmpty()) {
      names("moves: ", route.moves(), " ");
    }
  }

  private void write(Visit<String> visit) {
    name(visit.state()).add('\t').add(visit.depth()).add('\t');
    name(visit.start());
    visit.previous().ifPresent(previous -> out.add('\t').add(SafeText.visible(previous)));
    out.add('\n');
  }

  private void names(String lead, List<String> names, String separator) {
    out.add(lead);
    for (int index = 0; index < names.size(); index++) {
      out.add(index == 0 ? "" : separator);
      name(names.get(index));
    }
    out.add('\n');
  }

  private TextBuffer name(String text) {
    return out.add(SafeText.visible(text));
  }

  @Override
  public void flush() {
    out.flush();
  }
}
