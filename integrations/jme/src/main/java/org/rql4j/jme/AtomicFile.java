package org.rql4j.jme;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;

/** Replaces a file in one step, so that a crash leaves either the old one or the new one. */
final class AtomicFile {
  private AtomicFile() {}

  private interface DraftUse {
    void accept(Path draft) throws IOException;
  }

  /** The file keeps its owner and permissions. */
  static void write(Path file, byte[] bytes) throws IOException {
    Files.createDirectories(requireNonNull(file.getParent()));
    withDraft(
        file,
        draft -> {
          if (Files.exists(file)) {
            // Only a copy takes on access control lists and extended attributes.
            Files.copy(file, draft, StandardCopyOption.COPY_ATTRIBUTES);
            keepOwner(file, draft);
          }
          Files.write(
              draft,
              bytes,
              StandardOpenOption.CREATE,
              StandardOpenOption.TRUNCATE_EXISTING,
              StandardOpenOption.WRITE,
              StandardOpenOption.SYNC);
          Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        });
  }

  /** Replacing a file asks only its folder, so it would not stop at a read-only or foreign one. */
  static void checkReplaceable(Path file) throws IOException {
    if (!Files.exists(file)) {
      return;
    } else if (!Files.isRegularFile(file) || !Files.isWritable(file)) {
      throw new IOException(file.getFileName() + " is read-only, or is not a regular file");
    } else if (!Files.isWritable(requireNonNull(file.getParent()))) {
      throw new IOException("the folder of " + file.getFileName() + " is read-only");
    }
    // Only trying tells whether this user may hand a new file to the old one's owner.
    withDraft(file, draft -> keepOwner(file, Files.createFile(draft)));
  }

  /** {@link Files#copy} gives up on the owner and the permissions in silence. */
  private static void keepOwner(Path file, Path draft) throws IOException {
    PosixFileAttributeView view = Files.getFileAttributeView(draft, PosixFileAttributeView.class);
    if (view == null) {
      return;
    }
    PosixFileAttributes wanted = Files.readAttributes(file, PosixFileAttributes.class);
    PosixFileAttributes got = view.readAttributes();
    try {
      if (!got.owner().equals(wanted.owner()) || !got.group().equals(wanted.group())) {
        view.setOwner(wanted.owner());
        view.setGroup(wanted.group());
      }
      if (!got.permissions().equals(wanted.permissions())) {
        view.setPermissions(wanted.permissions());
      }
    } catch (IOException e) {
      throw new IOException(
          "%s belongs to %s:%s, which this user cannot keep"
              .formatted(file.getFileName(), wanted.owner().getName(), wanted.group().getName()),
          e);
    }
  }

  /** A JVM that is told to end waits for this, so that no draft is left behind. */
  private static void withDraft(Path file, DraftUse use) throws IOException {
    Path draft = file.resolveSibling(".rql-" + UUID.randomUUID() + ".tmp");
    var done = new CompletableFuture<Boolean>();
    var waiter = new Thread(done::join);
    try {
      Runtime.getRuntime().addShutdownHook(waiter);
    } catch (IllegalStateException ending) {
      throw new IOException("the program was stopped", ending);
    }
    try {
      try {
        use.accept(draft);
      } finally {
        Files.deleteIfExists(draft);
      }
    } finally {
      done.complete(true);
      release(waiter);
    }
  }

  private static void release(Thread hook) {
    try {
      Runtime.getRuntime().removeShutdownHook(hook);
    } catch (IllegalStateException ending) {
      // It has been started, and ends by itself.
    }
  }
}
