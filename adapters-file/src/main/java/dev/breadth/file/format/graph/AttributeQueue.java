package dev.breadth.file.format.graph;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;

/**
 * The attributes of a {@link Document}'s edges, until they are read back in the same order. They
 * are packed into bytes, since a map for each edge would take five times the memory.
 */
final class AttributeQueue {
  private static final int PAGE_BYTES = 1 << 16;
  private static final int HEADER_BYTES = 2 * Integer.BYTES;

  private final List<String> names = new ArrayList<>();

  /**
   * An edge has its line and its number of attributes. Each of those follows, as the number of its
   * name, the length of its value, and the value.
   */
  private final Deque<ByteBuffer> pages = new ArrayDeque<>();

  private ByteBuffer reading = ByteBuffer.allocate(0);

  void add(Map<String, String> values, long line) {
    withRoom(0).putInt((int) Math.min(line, Integer.MAX_VALUE)).putInt(values.size());
    for (Map.Entry<String, String> attribute : values.entrySet()) {
      byte[] value = attribute.getValue().getBytes(UTF_8);
      withRoom(value.length).putInt(numberOf(attribute.getKey())).putInt(value.length).put(value);
    }
  }

  private int numberOf(String name) {
    int known = names.indexOf(name);
    if (known >= 0) {
      return known;
    }
    names.add(name);
    return names.size() - 1;
  }

  private ByteBuffer withRoom(int valueBytes) {
    if (pages.isEmpty() || pages.getLast().remaining() < HEADER_BYTES + valueBytes) {
      pages.add(ByteBuffer.allocate(Math.max(PAGE_BYTES, HEADER_BYTES + valueBytes)));
    }
    return pages.getLast();
  }

  /** Fills a map with the attributes of the next edge, and gives its line. No more may be added. */
  int take(Map<String, String> values) {
    values.clear();
    int line = unread().getInt();
    for (int left = reading.getInt(); left > 0; left--) {
      String name = names.get(unread().getInt());
      byte[] value = new byte[reading.getInt()];
      reading.get(value);
      values.put(name, new String(value, UTF_8));
    }
    return line;
  }

  private ByteBuffer unread() {
    if (!reading.hasRemaining()) {
      reading = pages.remove().flip();
    }
    return reading;
  }
}
