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
import dev.breadth.domain.answer.FieldWriter;
import dev.breadth.engine.Result;
import dev.breadth.engine.ResultSink;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes results as JSON: one object for each case, on a line of its own. */
public final class JsonWriter implements ResultSink, FieldWriter, AutoCloseable {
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
  public void accept(Result result) {
    try {
      json.writeStartObject();
      result.writeFields(fields(lead));
      json.writeEndObject();
      json.writeRaw('\n');
    } catch (IOException thrown) {
      throw new OutputException(thrown);
    }
  }

  @Override
  public FieldWriter name(String name) {
    try {
      json.writeFieldName(name);
      return this;
    } catch (IOException thrown) {
      throw new OutputException(thrown);
    }
  }

  @Override
  public FieldWriter text(String text) {
    try {
      json.writeString(text);
      return this;
    } catch (IOException thrown) {
      throw new OutputException(thrown);
    }
  }

  @Override
  public FieldWriter whole(long number) {
    try {
      json.writeNumber(number);
      return this;
    } catch (IOException thrown) {
      throw new OutputException(thrown);
    }
  }

  @Override
  public FieldWriter decimal(BigDecimal number) {
    return call(() -> json.writeNumber(number));
  }

  @Override
  public FieldWriter flag(boolean isSet) {
    return call(() -> json.writeBoolean(isSet));
  }

  @Override
  public FieldWriter list(Runnable items) {
    call(json::writeStartArray);
    items.run();
    return call(json::writeEndArray);
  }

  @Override
  public FieldWriter group(Runnable fields) {
    call(json::writeStartObject);
    fields.run();
    return call(json::writeEndObject);
  }

  @Override
  public void flush() {
    call(json::flush);
  }

  /** Flushes, and hands the buffers on to the next writer. The stream stays open. */
  @Override
  public void close() {
    call(json::close);
  }

  /** The calls that run for every cell go without this, to make no garbage. */
  private FieldWriter call(OutputException.Writing step) {
    OutputException.wrap(step);
    return this;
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
