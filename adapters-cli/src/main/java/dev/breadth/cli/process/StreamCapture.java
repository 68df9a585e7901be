package dev.breadth.cli.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** Drains a stream on a thread of its own, and keeps its beginning and its end. */
final class StreamCapture {
  /** Only a process that escaped its tree can hold the pipe open this long. */
  private static final long MOST_WAIT_MILLIS = 3_000;

  private final int headBytes;
  private final int tailBytes;
  private final ByteArrayOutputStream head = new ByteArrayOutputStream();
  private final CountDownLatch ended = new CountDownLatch(1);
  private byte[] tail = {};
  private long total;

  StreamCapture(InputStream in, int headBytes, int tailBytes) {
    this.headBytes = headBytes;
    this.tailBytes = tailBytes;
    Thread thread = new Thread(() -> drain(in), "breadth-capture");
    thread.setDaemon(true);
    thread.start();
  }

  /** Whether anything was left out. */
  synchronized boolean hasOverflowed() {
    return total > headBytes + tailBytes;
  }

  /** Waits for the stream to end, and gives what was kept. */
  String finish() {
    try {
      boolean _ = ended.await(MOST_WAIT_MILLIS, TimeUnit.MILLISECONDS);
    } catch (InterruptedException interrupted) {
      Thread.currentThread().interrupt();
    }
    return text();
  }

  private synchronized String text() {
    ByteArrayOutputStream kept = new ByteArrayOutputStream();
    kept.writeBytes(head.toByteArray());
    if (hasOverflowed()) {
      kept.writeBytes("\n...\n".getBytes(UTF_8));
    }
    kept.writeBytes(tail);
    return kept.toString(UTF_8);
  }

  private void drain(InputStream in) {
    byte[] buffer = new byte[1 << 13];
    try (in) {
      for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
        keep(buffer, count);
      }
    } catch (IOException closed) {
      // The process is gone; what came before is kept.
    } finally {
      ended.countDown();
    }
  }

  private synchronized void keep(byte[] buffer, int count) {
    total += count;
    int forHead = Math.min(count, headBytes - head.size());
    head.write(buffer, 0, forHead);
    int fresh = Math.min(count - forHead, tailBytes);
    int old = Math.min(tail.length, tailBytes - fresh);
    byte[] moved = Arrays.copyOfRange(tail, tail.length - old, tail.length + fresh);
    System.arraycopy(buffer, count - fresh, moved, old, fresh);
    tail = moved;
  }
}
