package org.rql4j.cli;

import java.io.BufferedOutputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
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

  void write(Data.Saveable data) {
    Path draft = file.resolveSibling(".rql-" + UUID.randomUUID() + ".tmp");
    try {
      try {
        writeDraft(draft, data);
        if (!stamp().equals(lastSeen)) {
          throw new IOException("another program has changed it in the meantime");
        }
        Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        lastSeen = stamp();
      } finally {
        Files.deleteIfExists(draft);
      }
    } catch (IOException e) {
      throw new CommandFailure("the change was not saved to " + file, e);
    }
  }

  private List<Object> stamp() throws IOException {
    return Files.exists(file)
        ? List.of(Files.size(file), Files.getLastModifiedTime(file))
        : List.of();
  }

  private void writeDraft(Path draft, Data.Saveable data) throws IOException {
    if (Files.exists(file)) {
      // The draft takes on the file's owner and permissions.
      Files.copy(file, draft, StandardCopyOption.COPY_ATTRIBUTES);
    } else if (input != null
        && Files.isRegularFile(input)
        && input.getFileSystem().supportedFileAttributeViews().contains("posix")) {
      // A copy has the input's secrets, so it is open to nobody to whom the input is closed.
      Set<PosixFilePermission> permissions = EnumSet.of(PosixFilePermission.OWNER_WRITE);
      permissions.addAll(Files.getPosixFilePermissions(input));
      Files.createFile(draft, PosixFilePermissions.asFileAttribute(permissions));
    }
    try (var out = new FileOutputStream(draft.toFile())) {
      var buffer = new BufferedOutputStream(out);
      data.writeTo(buffer);
      buffer.flush();
      out.getFD().sync();
    }
  }
}
