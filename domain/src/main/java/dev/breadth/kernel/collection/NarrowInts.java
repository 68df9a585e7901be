package dev.breadth.kernel.collection;

import dev.breadth.domain.budget.Memory;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** An array of numbers from 0, at a byte each until one of them needs more. */
public final class NarrowInts {
  private static final int GREATEST_BYTE = 0xFF;

  private final String purpose;
  private byte[] narrow;
  private int @Nullable [] wide;

  /** Takes over unsigned bytes. {@code purpose} names the array if memory runs out. */
  public NarrowInts(byte[] values, String purpose) {
    this.narrow = values;
    this.purpose = purpose;
  }

  public static NarrowInts zeros(int length, String purpose) {
    Memory.reserve(length, purpose);
    return new NarrowInts(new byte[length], purpose);
  }

  /** Zeros with room for any value, which spares the copy where large ones are likely. */
  public static NarrowInts wideZeros(int length, String purpose) {
    Memory.reserve((long) Integer.BYTES * length, purpose);
    NarrowInts zeros = zeros(0, purpose);
    zeros.wide = new int[length];
    return zeros;
  }

  public int length() {
    return wide == null ? narrow.length : wide.length;
  }

  public int get(int index) {
    return wide == null ? narrow[index] & GREATEST_BYTE : wide[index];
  }

  public void set(int index, int value) {
    makeRoomFor(value);
    if (wide == null) {
      narrow[index] = (byte) value;
    } else {
      wide[index] = value;
    }
  }

  /** Afterwards, several threads may set values up to this one, each at indexes of its own. */
  public void makeRoomFor(int value) {
    if (value > GREATEST_BYTE && wide == null) {
      Memory.reserve((long) Integer.BYTES * narrow.length, purpose);
      int[] widened = new int[narrow.length];
      Arrays.setAll(widened, this::get);
      wide = widened;
      narrow = new byte[0];
    }
  }

  /** A copy that is cut off, or padded with zeros. */
  public NarrowInts copy(int length) {
    Memory.reserve((long) length * (wide == null ? 1 : Integer.BYTES), purpose);
    NarrowInts copy = new NarrowInts(Arrays.copyOf(narrow, wide == null ? length : 0), purpose);
    copy.wide = wide == null ? null : Arrays.copyOf(wide, length);
    return copy;
  }
}
