package org.rql4j.cli;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** An input that can be read from any position, as often as a query needs. */
final class RereadableInput implements AutoCloseable {
  private final FileChannel file;

  /** A log that grows meanwhile is read up to here each time. */
  private final long size;

  /** What can be read only once, such as a pipe, is first copied to a file that has no name. */
  RereadableInput(Input input) throws IOException {
    if (!input.isStandard() && Files.isRegularFile(Path.of(input.name()))) {
      file = FileChannel.open(Path.of(input.name()));
    } else {
      try (InputStream in = input.open()) {
        file =
            FileChannel.open(
                Files.createTempFile("rql", null),
                StandardOpenOption.READ,
                StandardOpenOption.WRITE,
                StandardOpenOption.DELETE_ON_CLOSE);
        in.transferTo(Channels.newOutputStream(file));
      }
    }
    size = file.size();
  }

  long size() {
    return size;
  }

  InputStream from(long start) {
    return new InputStream() {
      private long position = start;

      @Override
      public int read(byte[] buffer, int offset, int length) throws IOException {
        int read =
            position >= size
                ? -1
                : file.read(
                    ByteBuffer.wrap(buffer, offset, (int) Math.min(length, size - position)),
                    position);
        position += Math.max(0, read);
        return read;
      }

      @Override
      public int read() throws IOException {
        var one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
      }
    };
  }

  @Override
  public void close() throws IOException {
    file.close();
  }
}
