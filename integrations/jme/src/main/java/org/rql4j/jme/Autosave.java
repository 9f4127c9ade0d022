package org.rql4j.jme;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.rql4j.module.ModuleContext;
import org.rql4j.module.RqlModule;

/** Keeps a file in step with the committed changes to a scene. */
final class Autosave implements RqlModule {
  private final Path file;
  private final Encoder encoder;
  private FileStamp stamp;
  private boolean behind;

  /** Gives the scene's bytes, or says what they would lack. */
  interface Encoder {
    byte[] encode() throws IOException;
  }

  /** Fails, before anything has been changed, if the scene or the place will not do. */
  Autosave(Path file, FileStamp stamp, Encoder encoder) throws IOException {
    this.file = file;
    this.stamp = stamp;
    this.encoder = encoder;
    checkFile();
    encoder.encode();
  }

  @Override
  public void configure(ModuleContext context) {
    context.addValidator(batch -> refusal());
    context.addCommitted(
        batch -> {
          behind = true;
          try {
            flush();
          } catch (IOException e) {
            throw new UncheckedIOException(e.getMessage(), e);
          }
        });
  }

  /** Writes the file, unless it is up to date. */
  void flush() throws IOException {
    if (behind) {
      try {
        checkFile();
        ModelWriter.write(file, encoder.encode());
        stamp = FileStamp.of(file);
        behind = false;
      } catch (IOException e) {
        throw new IOException("the change is not saved: " + e.getMessage(), e);
      }
    }
  }

  private @Nullable String refusal() {
    try {
      checkFile();
      return null;
    } catch (IOException e) {
      return e.getMessage();
    }
  }

  private void checkFile() throws IOException {
    Path folder = requireNonNull(file.getParent());
    if (!Files.isDirectory(folder)) {
      throw new IOException("there is no folder " + folder);
    } else if (!Files.isWritable(folder) || (Files.exists(file) && !Files.isWritable(file))) {
      throw new IOException(file + " cannot be written");
    } else if (!stamp.equals(FileStamp.of(file))) {
      throw new IOException("another program has changed " + file + "; open it again");
    }
  }
}
