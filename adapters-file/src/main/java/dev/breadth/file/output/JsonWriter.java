package dev.breadth.file.output;

import dev.breadth.domain.answer.Field;
import dev.breadth.domain.answer.FieldWriter;
import dev.breadth.engine.Result;
import dev.breadth.engine.ResultSink;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.util.List;
import org.apache.commons.io.output.ProxyOutputStream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.SerializableString;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.core.io.CharacterEscapes;
import tools.jackson.core.io.SerializedString;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonFactoryBuilder;

/** Writes results as JSON: one object for each case, on a line of its own. */
public final class JsonWriter implements ResultSink, FieldWriter, AutoCloseable {
  private static final JsonFactory FACTORY =
      new JsonFactoryBuilder()
          .rootValueSeparator("")
          .characterEscapes(new ControlEscapes())
          .enable(StreamWriteFeature.WRITE_BIGDECIMAL_AS_PLAIN)
          .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
          .build();

  private final JsonGenerator json;
  private final List<Field> lead;

  /** A writer that begins each object with the fields of {@code lead}. */
  public JsonWriter(OutputStream out, List<Field> lead) {
    this.lead = lead;
    this.json = FACTORY.createGenerator(ObjectWriteContext.empty(), new Output(out));
  }

  @Override
  public void accept(Result result) {
    json.writeStartObject();
    result.writeFields(fields(lead));
    json.writeEndObject();
    json.writeRaw('\n');
  }

  @Override
  public FieldWriter name(String name) {
    json.writeName(name);
    return this;
  }

  @Override
  public FieldWriter text(String text) {
    json.writeString(text);
    return this;
  }

  @Override
  public FieldWriter whole(long number) {
    json.writeNumber(number);
    return this;
  }

  @Override
  public FieldWriter decimal(BigDecimal number) {
    json.writeNumber(number);
    return this;
  }

  @Override
  public FieldWriter flag(boolean isSet) {
    json.writeBoolean(isSet);
    return this;
  }

  @Override
  public FieldWriter list(Runnable items) {
    json.writeStartArray();
    items.run();
    json.writeEndArray();
    return this;
  }

  @Override
  public FieldWriter group(Runnable fields) {
    json.writeStartObject();
    fields.run();
    json.writeEndObject();
    return this;
  }

  @Override
  public void flush() {
    json.flush();
  }

  /** Flushes, and hands the buffers on to the next writer. The stream stays open. */
  @Override
  public void close() {
    json.close();
  }

  /** Jackson would hide a failure of the stream in an exception of its own. */
  private static final class Output extends ProxyOutputStream {
    Output(OutputStream out) {
      super(out);
    }

    @Override
    protected void handleIOException(IOException thrown) {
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
