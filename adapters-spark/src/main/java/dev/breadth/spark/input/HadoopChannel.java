package dev.breadth.spark.input;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.NonWritableChannelException;
import java.nio.channels.SeekableByteChannel;
import org.apache.hadoop.fs.FSDataInputStream;

/** Gives a reader of Parquet random access to a file on any of Hadoop's file systems. */
record HadoopChannel(FSDataInputStream in, long size) implements SeekableByteChannel {
  @Override
  @SuppressWarnings("ByteBufferBackingArray") // The reader's buffers wrap arrays.
  public int read(ByteBuffer buffer) throws IOException {
    int count =
        in.read(buffer.array(), buffer.arrayOffset() + buffer.position(), buffer.remaining());
    buffer.position(buffer.position() + Math.max(0, count));
    return count;
  }

  @Override
  public long position() throws IOException {
    return in.getPos();
  }

  @Override
  public SeekableByteChannel position(long position) throws IOException {
    in.seek(position);
    return this;
  }

  @Override
  public int write(ByteBuffer buffer) {
    throw new NonWritableChannelException();
  }

  @Override
  public SeekableByteChannel truncate(long length) {
    throw new NonWritableChannelException();
  }

  @Override
  public boolean isOpen() {
    return true;
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
