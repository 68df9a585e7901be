package dev.breadth.file.format.grid;

import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteOrder;
import java.util.OptionalInt;
import javax.imageio.stream.ImageInputStream;

/**
 * Looks up the few facts about a picture that ImageIO does not apply. Its own metadata would not
 * do: that leaves Exif data unparsed, and fails on flaws in parts that do not matter here.
 */
record ImageTags(ImageInputStream in, String format) {
  private static final int PNG_FIRST_CHUNK = 8;
  private static final int PNG_BIT_DEPTH = 24;
  private static final int PNG_GRAY = 0;
  private static final int PNG_EXIF = 0x65584966; // eXIf
  private static final int PNG_TRANSPARENCY = 0x74524E53; // tRNS
  private static final int PNG_END = 0x49454E44; // IEND
  private static final int JPEG_APP1 = 0xE1;
  private static final int JPEG_SCAN = 0xDA;
  private static final int EXIF_PREFIX = 0x45786966; // Exif
  private static final int TIFF_LITTLE_ENDIAN = 0x4949; // II
  private static final int TIFF_ORIENTATION = 274;
  private static final int TIFF_LONG = 4;
  private static final int GIF_CANVAS = 6;

  Orientation orientation() throws IOException {
    seek(0);
    try {
      boolean hasTags =
          switch (format) {
            case "png" -> seekPngChunk(PNG_EXIF);
            case "jpeg" -> seekJpegExif();
            case "tif", "tiff" -> true;
            default -> false;
          };
      return hasTags ? readOrientation() : Orientation.TOP_LEFT;
    } catch (EOFException damaged) {
      return Orientation.TOP_LEFT; // Viewers show such a picture as it is stored.
    }
  }

  /**
   * The gray, from 0 to 255, that is transparent in a gray PNG of up to 8 bits. ImageIO compares it
   * with pixels that it has already widened to 8 bits, and so misses it.
   */
  OptionalInt transparentGray() throws IOException {
    if (!format.equals("png")) {
      return OptionalInt.empty();
    }
    seek(PNG_BIT_DEPTH);
    int bits = in.readUnsignedByte();
    if (in.readUnsignedByte() != PNG_GRAY || bits > Byte.SIZE || !seekPngChunk(PNG_TRANSPARENCY)) {
      return OptionalInt.empty();
    }
    int white = (1 << bits) - 1;
    return OptionalInt.of((in.readUnsignedShort() & white) * Pixels.FULL / white);
  }

  /** A GIF may store just a part of its canvas, which ImageIO gives as if it were the whole. */
  boolean hasLargerCanvas(int rows, int columns) throws IOException {
    if (!format.equals("gif")) {
      return false;
    }
    seek(GIF_CANVAS);
    in.setByteOrder(ByteOrder.LITTLE_ENDIAN);
    return in.readUnsignedShort() > columns || in.readUnsignedShort() > rows;
  }

  private void seek(long position) throws IOException {
    in.seek(position);
    in.setByteOrder(ByteOrder.BIG_ENDIAN);
  }

  /** A chunk is its length, its type in letters, its data and a checksum. */
  private boolean seekPngChunk(int wanted) throws IOException {
    seek(PNG_FIRST_CHUNK);
    try {
      while (true) {
        long length = in.readUnsignedInt();
        int type = in.readInt();
        if (type == wanted || type == PNG_END || !Character.isLetter(type >>> 24)) {
          return type == wanted;
        }
        in.skipBytes(length + Integer.BYTES);
      }
    } catch (EOFException noEnd) {
      return false;
    }
  }

  /** A segment is one or more bytes 0xFF, its marker, and a length that counts itself. */
  private boolean seekJpegExif() throws IOException {
    seek(2);
    while (true) {
      while (in.readUnsignedByte() != 0xFF) {}
      int marker = in.readUnsignedByte();
      while (marker == 0xFF) {
        marker = in.readUnsignedByte();
      }
      if (marker == JPEG_SCAN) {
        return false;
      }
      long start = in.getStreamPosition();
      int length = in.readUnsignedShort();
      if (marker == JPEG_APP1 && in.readInt() == EXIF_PREFIX) {
        in.seek(start + Short.BYTES);
        return true;
      }
      in.seek(start + length);
    }
  }

  /** Exif data is laid out like a TIFF file: a byte order, 42, and the offset of its tags. */
  private Orientation readOrientation() throws IOException {
    long start = in.getStreamPosition();
    start += in.readInt() == EXIF_PREFIX ? "Exif\0\0".length() : 0;
    in.seek(start);
    if (in.readShort() == TIFF_LITTLE_ENDIAN) {
      in.setByteOrder(ByteOrder.LITTLE_ENDIAN);
    }
    in.skipBytes(Short.BYTES);
    in.seek(start + in.readUnsignedInt());
    for (int tags = in.readUnsignedShort(); tags > 0; tags--) {
      int tag = in.readUnsignedShort();
      int type = in.readUnsignedShort();
      in.skipBytes(Integer.BYTES); // How many values it has.
      if (tag == TIFF_ORIENTATION) {
        return Orientation.ofTag(type == TIFF_LONG ? in.readInt() : in.readUnsignedShort());
      }
      in.skipBytes(Integer.BYTES);
    }
    return Orientation.TOP_LEFT;
  }
}
