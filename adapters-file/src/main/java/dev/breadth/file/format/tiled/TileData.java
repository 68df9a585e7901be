package dev.breadth.file.format.tiled;

import com.github.luben.zstd.ZstdInputStreamNoFinalizer;
import dev.breadth.domain.failure.BadInputException;
import dev.breadth.kernel.collection.IntList;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Base64;
import java.util.zip.GZIPInputStream;
import java.util.zip.InflaterInputStream;

/** Decodes the tiles of a layer, or of one of its chunks, into ids without their flip bits. */
final class TileData {
  /** A tile's four highest bits say how it is flipped or turned. */
  static final int ID_BITS = 0x0FFF_FFFF;

  private static final int BLOCK_BYTES = 1 << 12;

  private final Element layer;
  private final Element part;
  private final long wanted;

  /** It grows as tiles arrive, since a damaged file may state any size. */
  private final IntList ids = new IntList();

  private TileData(Element layer, Element part, long wanted) {
    this.layer = layer;
    this.part = part;
    this.wanted = wanted;
  }

  /** The {@code count} ids of a part, row by row. Its layer says how they are encoded. */
  static int[] decode(Element layer, Element part, long count) {
    return new TileData(layer, part, count).decode();
  }

  private int[] decode() {
    String encoding = layer.text("encoding");
    switch (encoding) {
      case "", "csv" -> readNumbers();
      case "base64" -> readBase64();
      default -> throw unknown("encoding", encoding);
    }
    if (ids.size() < wanted) {
      throw part.damaged("its size calls for " + wanted + " tiles, but it has " + ids.size());
    }
    return ids.toArray();
  }

  private void readNumbers() {
    StringBuilder text = part.data;
    for (int begin = 0, end; begin < text.length(); begin = end + 1) {
      end = text.indexOf(",", begin);
      end = end < 0 ? text.length() : end;
      String number = text.substring(begin, end).strip();
      if (end < text.length() || !number.isEmpty()) {
        add(parse(number));
      }
    }
  }

  private int parse(String number) {
    try {
      return Integer.parseUnsignedInt(number);
    } catch (NumberFormatException notNumber) {
      throw part.damaged(
          "tile "
              + (ids.size() + 1)
              + " is "
              + BadInputException.quote(number)
              + ", which is no tile id");
    }
  }

  private void readBase64() {
    try (InputStream bytes =
        unpacked(Base64.getDecoder().decode(part.data.toString().replaceAll("\\s", "")))) {
      for (byte[] block = bytes.readNBytes(BLOCK_BYTES);
          block.length > 0;
          block = bytes.readNBytes(BLOCK_BYTES)) {
        if (block.length % Integer.BYTES != 0) {
          throw part.damaged("its data ends within a tile");
        }
        for (ByteBuffer tiles = ByteBuffer.wrap(block).order(ByteOrder.LITTLE_ENDIAN);
            tiles.hasRemaining(); ) {
          add(tiles.getInt());
        }
      }
    } catch (IOException | IllegalArgumentException thrown) {
      throw part.damaged("its data is damaged or cut off (" + thrown.getMessage() + ")");
    }
  }

  private InputStream unpacked(byte[] packed) throws IOException {
    InputStream bytes = new ByteArrayInputStream(packed);
    String compression = layer.text("compression");
    return switch (compression) {
      case "" -> bytes;
      case "gzip" -> new GZIPInputStream(bytes);
      case "zlib" -> new InflaterInputStream(bytes);
      case "zstd" -> new ZstdInputStreamNoFinalizer(bytes);
      default -> throw unknown("compression", compression);
    };
  }

  private void add(int tile) {
    if (ids.size() == wanted) {
      throw part.damaged("its size calls for " + wanted + " tiles, but it has more");
    }
    ids.add(tile & ID_BITS);
  }

  private BadInputException unknown(String attribute, String value) {
    return layer.mistake(
        "the "
            + attribute
            + " "
            + BadInputException.quote(value)
            + " is not known; in Tiled, choose another tile layer format in the map's properties");
  }
}
