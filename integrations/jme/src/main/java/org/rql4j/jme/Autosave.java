package org.rql4j.jme;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.rql4j.change.Change;
import org.rql4j.change.ChangeBatch;
import org.rql4j.module.ModuleContext;
import org.rql4j.module.RqlModule;

/** Keeps a file in step with the committed changes to a scene. */
final class Autosave implements RqlModule {
  private static final Set<String> REMOVALS = Set.of("destroy", "removeComponent");

  private final Path file;
  private final Encoder encoder;
  private FileStamp stamp;
  private boolean behind;
  private boolean foundSavable;

  /** Gives the scene's bytes, or says what they would lack. */
  interface Encoder {
    byte[] encode() throws IOException;
  }

  /** Fails, before anything has been changed, if the place will not do. */
  Autosave(Path file, FileStamp stamp, Encoder encoder) throws IOException {
    this.file = file;
    this.stamp = stamp;
    this.encoder = encoder;
    checkFile();
  }

  /** Last, so that it sees what the other modules' hooks have made of a change. */
  @Override
  public int order() {
    return Integer.MAX_VALUE;
  }

  @Override
  public void configure(ModuleContext context) {
    context.addValidator(this::refusal);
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
        AtomicFile.write(file, encoder.encode());
        stamp = FileStamp.of(file);
        behind = false;
      } catch (IOException e) {
        throw new IOException("the change is not saved: " + e.getMessage(), e);
      }
    }
  }

  /** A scene that cannot be saved as it was opened takes only removals, until it can be. */
  private @Nullable String refusal(ChangeBatch batch) {
    try {
      checkFile();
      if (!foundSavable && !batch.changes().stream().allMatch(Autosave::isRemoval)) {
        encoder.encode();
        foundSavable = true;
      }
      return null;
    } catch (IOException e) {
      return e.getMessage();
    }
  }

  private static boolean isRemoval(Change change) {
    return change instanceof Change.Call call
        ? REMOVALS.contains(call.method())
        : ((Change.Assignment) change).newValue() == null;
  }

  private void checkFile() throws IOException {
    Path folder = requireNonNull(file.getParent());
    if (!Files.isDirectory(folder)) {
      throw new IOException("there is no folder " + folder);
    } else if (!Files.isWritable(folder)) {
      throw new IOException(file + " cannot be written");
    } else if (!stamp.equals(FileStamp.of(file))) {
      throw new IOException("another program has changed " + file + "; open it again");
    }
    AtomicFile.checkReplaceable(file);
  }
}
