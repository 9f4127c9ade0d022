package org.rql4j.cli;

import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The file of {@code --save}. It is replaced in one step, so it is never left half written. */
final class SaveFile {
  private final Path file;
  private final @Nullable Path input;
  private List<Object> lastSeen;
  private boolean exiting;

  /**
   * Refuses at once, before any change is made, a file that could not be written or would be lost.
   *
   * @param input the file that the data comes from; null for standard input
   */
  SaveFile(Path named, @Nullable Path input) {
    this.input = input;
    try {
      file = Files.exists(named) ? named.toRealPath() : named.toAbsolutePath();
      lastSeen = stamp();
    } catch (IOException e) {
      throw new CommandFailure("cannot save to " + named, e);
    }
    if (named.toString().equals("-") || (Files.exists(file) && !Files.isRegularFile(file))) {
      throw new CommandFailure("cannot save to " + named + ": it is not a regular file");
    }
    Path folder = file.getParent();
    if (folder == null || !Files.isDirectory(folder)) {
      throw new CommandFailure("cannot save to " + named + ": no such directory");
    }
    if (!Files.isWritable(folder) || (Files.exists(file) && !Files.isWritable(file))) {
      throw new CommandFailure("cannot save to " + named + ": permission denied");
    }
    if (holdsOtherData()) {
      throw new CommandFailure(
          "cannot save to "
              + named
              + ": it exists and would be lost; give it as --json to go on editing it, or delete it");
    }
    Runtime.getRuntime().addShutdownHook(new Thread(this::finish));
    try {
      // Only trying tells whether this user may hand a new file to the old one's owner.
      withDraft(draft -> {});
    } catch (IOException e) {
      throw new CommandFailure("cannot save to " + named, e);
    }
  }

  /** Lets a save that is under way end before the JVM does, so that no draft is left behind. */
  private synchronized void finish() {
    exiting = true;
  }

  private boolean holdsOtherData() {
    try {
      return Files.exists(file)
          && Files.size(file) > 0
          && (input == null || !Files.isSameFile(input, file));
    } catch (IOException e) {
      throw new CommandFailure("cannot read " + input, e);
    }
  }

  /** A file that holds the data already is left as it is. */
  void write(Data.Saveable data) {
    try {
      byte[] bytes = data.bytes();
      if (!Files.exists(file) || !Arrays.equals(bytes, Files.readAllBytes(file))) {
        withDraft(draft -> replace(draft, bytes));
      }
    } catch (IOException e) {
      throw new CommandFailure("the change was not saved to " + file, e);
    }
  }

  private void replace(Path draft, byte[] bytes) throws IOException {
    try (var out = new FileOutputStream(draft.toFile())) {
      out.write(bytes);
      out.getFD().sync();
    }
    if (!stamp().equals(lastSeen)) {
      throw new IOException("another program has changed it in the meantime");
    }
    Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    lastSeen = stamp();
  }

  private List<Object> stamp() throws IOException {
    return Files.exists(file)
        ? List.of(Files.size(file), Files.getLastModifiedTime(file))
        : List.of();
  }

  private interface DraftUse {
    void accept(Path draft) throws IOException;
  }

  private synchronized void withDraft(DraftUse use) throws IOException {
    if (exiting) {
      throw new IOException("the program was stopped");
    }
    Path draft = file.resolveSibling(".rql-" + UUID.randomUUID() + ".tmp");
    try {
      create(draft);
      use.accept(draft);
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  private void create(Path draft) throws IOException {
    boolean posix = file.getFileSystem().supportedFileAttributeViews().contains("posix");
    if (Files.exists(file)) {
      // Only a copy takes on access control lists and extended attributes.
      Files.copy(file, draft, StandardCopyOption.COPY_ATTRIBUTES);
      if (posix) {
        keepOwnerAndMode(draft);
      }
    } else if (posix && input != null && Files.isRegularFile(input)) {
      // A copy has the input's secrets, so it is open to nobody to whom the input is closed.
      Set<PosixFilePermission> permissions = EnumSet.of(PosixFilePermission.OWNER_WRITE);
      permissions.addAll(Files.getPosixFilePermissions(input));
      Files.createFile(draft, PosixFilePermissions.asFileAttribute(permissions));
    }
  }

  /** {@link Files#copy} gives up on both in silence. */
  private void keepOwnerAndMode(Path draft) throws IOException {
    PosixFileAttributes wanted = Files.readAttributes(file, PosixFileAttributes.class);
    PosixFileAttributes got = Files.readAttributes(draft, PosixFileAttributes.class);
    if (!got.owner().equals(wanted.owner()) || !got.group().equals(wanted.group())) {
      throw new IOException(
          "it belongs to %s:%s, which this user cannot keep; run as its owner, or save to a new file"
              .formatted(wanted.owner().getName(), wanted.group().getName()));
    } else if (!got.permissions().equals(wanted.permissions())) {
      Files.setPosixFilePermissions(draft, wanted.permissions());
    }
  }
}
