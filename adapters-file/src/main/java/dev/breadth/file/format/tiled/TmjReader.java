package dev.breadth.file.format.tiled;

import dev.breadth.domain.grid.Symbol;
import java.io.IOException;
import java.io.Reader;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.exc.JacksonIOException;
import tools.jackson.core.json.JsonFactory;

/** Reads Tiled's JSON. Tilesets, objects and properties are skipped. */
final class TmjReader {
  private static final int MOST_LEVELS = 1000;

  private final JsonParser json;

  private TmjReader(JsonParser json) {
    this.json = json;
  }

  static Element read(String file, Reader text) throws IOException {
    JsonFactory factory =
        JsonFactory.builder()
            .streamReadConstraints(
                StreamReadConstraints.builder()
                    .maxNestingDepth(MOST_LEVELS)
                    .maxStringLength(Integer.MAX_VALUE)
                    .build())
            .build();
    try (JsonParser json = factory.createParser(ObjectReadContext.empty(), text)) {
      TmjReader reader = new TmjReader(json);
      try {
        return reader.readMap(file);
      } catch (JacksonIOException unreadable) {
        throw unreadable.getCause();
      } catch (JacksonException thrown) {
        throw new Element(file, reader.line())
            .damaged(
                "the JSON is damaged or cut off ("
                    + thrown.getOriginalMessage().split(": | \\(", 2)[0]
                    + ")");
      }
    }
  }

  private Element readMap(String file) {
    json.nextToken();
    Element map = new Element(file, line());
    readInto(map);
    if (json.nextToken() != null) {
      throw new Element(file, line())
          .mistake("something follows the map; keep one map in each file");
    }
    return map;
  }

  private void readInto(Element element) {
    if (!json.isExpectedStartObjectToken()) {
      throw element.damaged("expected a Tiled map, layer or chunk, which begins with {");
    }
    for (String key = json.nextName(); key != null; key = json.nextName()) {
      JsonToken value = json.nextToken();
      if (key.equals("data")) {
        readData(element);
      } else if (value == JsonToken.START_ARRAY && (key.equals("layers") || key.equals("chunks"))) {
        while (json.nextToken() != JsonToken.END_ARRAY) {
          Element child = element.addChild(line());
          child.attributes.put(Element.TYPE, key.equals("chunks") ? Element.CHUNK : "");
          readInto(child);
        }
      } else if (value.isScalarValue() && value != JsonToken.VALUE_NULL) {
        element.attributes.put(key, text());
      } else {
        json.skipChildren();
      }
    }
  }

  private void readData(Element element) {
    if (json.isExpectedStartArrayToken()) {
      while (json.nextToken() != JsonToken.END_ARRAY) {
        element.data.append(text()).append(',');
        json.skipChildren();
      }
    } else {
      element.data.append(json.getString());
      json.skipChildren();
    }
  }

  /** Some programs write every number with a point. */
  private String text() {
    return json.hasToken(JsonToken.VALUE_NUMBER_FLOAT)
        ? Symbol.plain(json.getString())
        : json.getString();
  }

  private long line() {
    return json.currentLocation().getLineNr();
  }
}
