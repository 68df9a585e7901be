package dev.breadth.file.picture;

import dev.breadth.domain.picture.ChainPicture;
import dev.breadth.domain.picture.Picture;
import dev.breadth.domain.picture.Trace;
import dev.breadth.file.picture.scene.Cue;
import dev.breadth.file.picture.scene.Scene;
import dev.breadth.file.picture.scene.Shape;
import dev.breadth.file.picture.scene.TextMetrics;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.nio.ByteBuffer;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.zip.DeflaterOutputStream;
import org.apache.commons.codec.digest.DigestUtils;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.json.JsonFactory;

/**
 * One page that needs nothing else: the scene as SVG, its replay as JSON, and a script. Its content
 * policy lets that script run, and nothing else run or load.
 */
final class ReplayPage {
  private static final int QUEUE_SHOWN = 14;
  private static final int MOST_LAYER_ROWS = 200;

  private final Trace trace;
  private final Scene scene;
  private final Replay replay;
  private final List<List<String>> boards;

  private ReplayPage(Picture picture, Scene scene) {
    this.trace = picture.trace();
    this.scene = scene;
    this.replay = new Replay(picture);
    this.boards = picture instanceof ChainPicture chain ? chain.boards().ofSteps() : List.of();
  }

  static String of(Picture picture, Scene scene) throws IOException {
    ReplayPage page = new ReplayPage(picture, scene);
    String script = Resources.text("replay.js");
    String style = Resources.text("replay.css");
    return Resources.text("replay.html")
        .formatted(
            PictureFormat.SIGNATURE,
            hash(script),
            hash(style),
            SvgSurface.escape(scene.title()),
            style,
            SvgSurface.draw(scene, page::attributes),
            page.data(),
            script);
  }

  private static String hash(String text) {
    return Base64.getEncoder().encodeToString(DigestUtils.sha256(text));
  }

  private String attributes(Scene.Mark mark) {
    Cue cue = mark.cue();
    return switch (cue.moment()) {
      case ALWAYS -> map(mark).isPresent() ? " id=\"map\"" : "";
      case VISIT -> " data-tick=\"" + replay.tick(cue.index()) + "\"";
      case STEP -> " data-step=\"" + cue.index() + "\"";
    };
  }

  private static Optional<Shape.Cells> map(Scene.Mark mark) {
    return mark.shape() instanceof Shape.Cells cells && cells.visits().length > 0
        ? Optional.of(cells)
        : Optional.empty();
  }

  private String data() throws IOException {
    StringWriter text = new StringWriter();
    try (JsonGenerator json = new JsonFactory().createGenerator(ObjectWriteContext.empty(), text)) {
      json.writeStartObject();
      json.writeArrayPropertyStart("frames");
      for (Replay.Frame frame : replay.frames()) {
        write(frame, json);
      }
      json.writeEndArray();
      writeLayers(json);
      writeBoards(json);
      for (Shape.Cells cells :
          scene.marks().stream().flatMap(mark -> map(mark).stream()).toList()) {
        json.writeNumberProperty("columns", cells.columns());
        json.writeBinaryProperty("ticks", ticks(cells));
      }
      json.writeEndObject();
    }
    // With no '<' in it, no name can end the element that holds the data.
    return text.toString().replace("<", "\\u003C");
  }

  private void write(Replay.Frame frame, JsonGenerator json) {
    json.writeStartObject();
    json.writeNumberProperty("done", replay.tick(frame.done()));
    json.writeNumberProperty("reached", replay.tick(frame.reached()));
    json.writeNumberProperty("states", frame.reached());
    json.writeNumberProperty("step", frame.step());
    json.writeStringProperty("says", frame.says());
    json.writeNumberProperty("waiting", frame.reached() - frame.done());
    json.writeArrayPropertyStart("queue");
    for (int visit = frame.done();
        visit < Math.min(frame.reached(), frame.done() + QUEUE_SHOWN);
        visit++) {
      json.writeStartArray();
      json.writeString(Replay.label(trace.name(visit)));
      json.writeNumber(trace.depth(visit));
      json.writeEndArray();
    }
    json.writeEndArray();
    json.writeEndObject();
  }

  /** The board after each step of the route that has a frame. */
  private void writeBoards(JsonGenerator json) {
    if (boards.isEmpty()) {
      return;
    }
    json.writeObjectPropertyStart("boards");
    for (int step : replay.frames().stream().mapToInt(Replay.Frame::step).distinct().toArray()) {
      json.writeStringProperty(Integer.toString(step), String.join("\n", boards.get(step)));
    }
    json.writeEndObject();
  }

  /** A row for each layer, or if there are very many, for each run of them. */
  private void writeLayers(JsonGenerator json) {
    int count = trace.layerCount();
    int run = (count - 1) / MOST_LAYER_ROWS + 1;
    json.writeBooleanProperty("hasCosts", trace.hasCosts());
    json.writeArrayPropertyStart("layers");
    for (int depth = 0; depth < count; depth += run) {
      json.writeStartObject();
      json.writeStringProperty(
          "label",
          layerLabel(depth)
              + (Math.min(count, depth + run) - 1 > depth
                  ? "-" + layerLabel(Math.min(count, depth + run) - 1)
                  : ""));
      json.writeNumberProperty("from", depth);
      json.writeNumberProperty("to", Math.min(count, depth + run) - 1);
      json.writeNumberProperty("first", trace.layerStart(depth));
      json.writeNumberProperty("size", trace.layerStart(depth + run) - trace.layerStart(depth));
      json.writeEndObject();
    }
    json.writeEndArray();
  }

  private String layerLabel(int depth) {
    return trace.hasCosts() ? TextMetrics.cost(trace.cost(depth)) : Integer.toString(depth);
  }

  /** Each cell's tick in two bytes, deflated; 0 if the search never gets there. */
  private byte[] ticks(Shape.Cells cells) throws IOException {
    ByteBuffer ticks = ByteBuffer.allocate(Short.BYTES * cells.visits().length);
    for (int visit : cells.visits()) {
      ticks.putShort((short) replay.tick(visit));
    }
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (OutputStream out = new DeflaterOutputStream(packed)) {
      out.write(ticks.array());
    }
    return packed.toByteArray();
  }
}
