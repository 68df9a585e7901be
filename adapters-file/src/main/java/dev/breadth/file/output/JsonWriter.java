package dev.breadth.file.output;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.SerializableString;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.io.CharacterEscapes;
import com.fasterxml.jackson.core.io.SerializedString;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import dev.breadth.domain.answer.Field;
import dev.breadth.domain.answer.Finding;
import dev.breadth.domain.answer.Value;
import dev.breadth.domain.route.Route;
import dev.breadth.domain.route.Visit;
import dev.breadth.engine.Heading;
import dev.breadth.engine.Result;
import dev.breadth.engine.ResultSink;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;

/** Results as JSON: one object a case, one a line. */
public final class JsonWriter implements ResultSink, AutoCloseable {
  private static final String NOTES = "notes";
  private static final JsonFactory FACTORY =
      new JsonFactoryBuilder()
          .rootValueSeparator("")
          .characterEscapes(new ControlEscapes())
          .enable(JsonWriteFeature.COMBINE_UNICODE_SURROGATES_IN_UTF8)
          .enable(StreamWriteFeature.WRITE_BIGDECIMAL_AS_PLAIN)
          .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
          .build();

  private final JsonGenerator json;
  private final List<Field> lead;

  JsonWriter(OutputStream out) {
    this(out, List.of());
  }

  /** A writer that begins each object with the fields of {@code lead}. */
  public JsonWriter(OutputStream out, List<Field> lead) {
    this.lead = lead;
    try {
      this.json = FACTORY.createGenerator(out);
    } catch (IOException thrown) {
      throw new OutputException(thrown);
    }
  }

  @Override
  public void begin(Heading heading) {}

  @Override
  public void accept(Result result) {
    try {
      json.writeStartObject();
      write(lead);
      if (result.number().isPresent()) {
        json.writeNumberField("case", result.number().getAsLong());
      }
      if (result.pair().isPresent()) {
        json.writeStringField("from", result.pair().get().from());
        json.writeStringField("to", result.pair().get().to());
      }
      json.writeStringField("status", result.answer().status().label());
      write(result.answer().finding());
      write(result.answer().details());
      // A jar's solver that has a field of this name keeps it.
      if (!result.notes().isEmpty()
          && result.answer().details().stream().noneMatch(field -> field.name().equals(NOTES))) {
        writeTexts(NOTES, result.notes());
      }
      if (!result.stats().isEmpty()) {
        write(List.of(new Field("stats", new Value.Group(result.stats()))));
      }
      json.writeEndObject();
      json.writeRaw('\n');
    } catch (IOException thrown) {
      throw new OutputException(thrown);
    }
  }

  private void write(Finding finding) throws IOException {
    if (finding instanceof Finding.Measured measured) {
      json.writeNumberField("steps", measured.steps());
      writeRoutes(measured);
    } else if (finding instanceof Finding.None none) {
      json.writeStringField("reason", none.reason().label());
    } else if (finding instanceof Finding.Failure failure) {
      json.writeStringField("message", failure.message());
    } else if (finding instanceof Finding.Order order) {
      writeTexts("order", order.states());
    } else if (finding instanceof Finding.Layers layers) {
      write(List.of(new Field("layers", Value.ofNumbers(layers.sizes()))));
    } else if (finding instanceof Finding.Depths depths) {
      writeDepths(depths.entries());
    } else if (finding instanceof Finding.Tree<?> tree) {
      writeDepths(tree.depths().entries());
      json.writeObjectFieldStart("tree");
      tree.forEachNamed(this::writeVisit);
      json.writeEndObject();
    }
  }

  private void writeRoutes(Finding.Measured finding) throws IOException {
    if (finding instanceof Finding.Path path) {
      writeRoute(path.route(), path.hasLabels());
    } else if (finding instanceof Finding.Count count) {
      json.writeStringField("count", count.count().toString());
    } else if (finding instanceof Finding.Paths paths) {
      json.writeArrayFieldStart("paths");
      for (Route<String> route : paths.routes().routes()) {
        json.writeStartObject();
        writeRoute(route, paths.hasLabels());
        json.writeEndObject();
      }
      json.writeEndArray();
      json.writeBooleanField("more", paths.routes().more());
    }
  }

  private void writeRoute(Route<String> route, boolean hasLabels) throws IOException {
    writeTexts("states", route.states());
    if (hasLabels) {
      writeTexts("moves", route.moves());
    }
  }

  private void writeDepths(Consumer<ObjIntConsumer<String>> entries) throws IOException {
    json.writeObjectFieldStart("distances");
    entries.accept(
        (state, depth) -> {
          try {
            json.writeNumberField(state, depth);
          } catch (IOException thrown) {
            throw new OutputException(thrown);
          }
        });
    json.writeEndObject();
  }

  private void writeVisit(Visit<String> visit) {
    try {
      json.writeObjectFieldStart(visit.state());
      json.writeStringField("start", visit.start());
      if (visit.previous().isPresent()) {
        json.writeStringField("previous", visit.previous().get());
      }
      json.writeEndObject();
    } catch (IOException thrown) {
      throw new OutputException(thrown);
    }
  }

  private void writeTexts(String name, List<String> texts) throws IOException {
    json.writeArrayFieldStart(name);
    for (String text : texts) {
      json.writeString(text);
    }
    json.writeEndArray();
  }

  private void write(List<Field> fields) throws IOException {
    for (Field field : fields) {
      json.writeFieldName(field.name());
      write(field.value());
    }
  }

  private void write(Value value) throws IOException {
    if (value instanceof Value.Whole whole) {
      json.writeNumber(whole.number());
    } else if (value instanceof Value.Decimal decimal) {
      json.writeNumber(decimal.number());
    } else if (value instanceof Value.Flag flag) {
      json.writeBoolean(flag.isSet());
    } else if (value instanceof Value.Text text) {
      json.writeString(text.text());
    } else if (value instanceof Value.Sequence sequence) {
      json.writeStartArray();
      for (Value item : sequence.items()) {
        write(item);
      }
      json.writeEndArray();
    } else if (value instanceof Value.Group group) {
      json.writeStartObject();
      write(group.fields());
      json.writeEndObject();
    }
  }

  @Override
  public void flush() {
    try {
      json.flush();
    } catch (IOException thrown) {
      throw new OutputException(thrown);
    }
  }

  /** Flushes, and hands the buffers on to the next writer. The stream stays open. */
  @Override
  public void close() {
    try {
      json.close();
    } catch (IOException thrown) {
      throw new OutputException(thrown);
    }
  }

  /** JSON lets DEL and the controls above it stand, but a terminal would obey them. */
  private static final class ControlEscapes extends CharacterEscapes {
    private static final int DELETE = 0x7F;

    private final int[] ascii = standardAsciiEscapesForJSON();

    ControlEscapes() {
      ascii[DELETE] = ESCAPE_STANDARD;
    }

    @Override
    public int[] getEscapeCodesForAscii() {
      return ascii;
    }

    @Override
    public @Nullable SerializableString getEscapeSequence(int character) {
      return SafeText.isControl(character)
          ? new SerializedString(SafeText.escape(character))
          : null;
    }
  }
}
