package org.rql4j.cli;

import java.io.BufferedOutputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.UUID;

/** The file of {@code --save}. It is replaced in one step, so it is never left half written. */
final class SaveFile {
  private final Path file;
  private List<Object> lastSeen;

  /** Refuses at once, before any change is made, a file that could not be written. */
  SaveFile(Path named) {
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
    }
    try (var out = new FileOutputStream(draft.toFile())) {
      var buffer = new BufferedOutputStream(out);
      data.writeTo(buffer);
      buffer.flush();
      out.getFD().sync();
    }
  }
}
