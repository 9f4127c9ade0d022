package org.rql4j.agent.link;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.DirectoryStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Set;

/**
 * Where an agent and its clients meet: a folder that only the process's owner can enter.
 *
 * @param path as this process sees it
 * @param inside as the program sees it, which may have a {@code /tmp} of its own
 */
public record Folder(Path path, Path inside) {
  /** The start of a folder's name; the process id follows. */
  public static final String PREFIX = ".rql_pid";

  private static final Set<PosixFilePermission> OWNER_ONLY =
      PosixFilePermissions.fromString("rwx------");

  /** The folder of a process, which need not exist yet. */
  public static Folder of(long pid) {
    ProcessStatus status = ProcessStatus.of(pid);
    Path inside = temporary().resolve(PREFIX + (status == null ? pid : status.innerPid()));
    Path throughRoot = Path.of("/proc/" + pid + "/root" + inside);
    boolean other = status != null && pid != ProcessHandle.current().pid();
    return new Folder(
        other && Files.isWritable(throughRoot.getParent()) ? throughRoot : inside, inside);
  }

  /** Not {@code java.io.tmpdir} where that can be helped, as a program may set its own. */
  public static Path temporary() {
    return System.getProperty("os.name").startsWith("Windows")
        ? Path.of(System.getenv("TEMP"))
        : Path.of("/tmp");
  }

  public Path socket() {
    return path.resolve("socket");
  }

  public void create() throws IOException {
    try {
      if (isPosix()) {
        Files.createDirectory(path, PosixFilePermissions.asFileAttribute(OWNER_ONLY));
      } else {
        Files.createDirectory(path);
      }
    } catch (FileAlreadyExistsException there) {
      requireOwn();
    }
  }

  /** Anyone can make a folder of this name, so one that is found is not trusted unseen. */
  public void requireOwn() throws IOException {
    if (!isPosix()) {
      return;
    }
    var found = Files.readAttributes(path, PosixFileAttributes.class, NOFOLLOW_LINKS);
    ProcessStatus self = ProcessStatus.of(ProcessHandle.current().pid());
    boolean own =
        self == null
            ? found.owner().getName().equals(System.getProperty("user.name"))
            : Files.getAttribute(path, "unix:uid", NOFOLLOW_LINKS).equals(self.user());
    if (!own || !found.isDirectory() || !found.permissions().equals(OWNER_ONLY)) {
      throw new IOException(inside + " is not a private folder of this user; remove it");
    }
  }

  /** Writes a file so that nobody sees half of it, and whoever has the old one open keeps that. */
  public Path put(String name, InputStream content) throws IOException {
    Path part = path.resolve(name + "." + ProcessHandle.current().pid() + "." + System.nanoTime());
    Files.copy(content, part);
    return Files.move(part, path.resolve(name), StandardCopyOption.ATOMIC_MOVE);
  }

  /** Removes what the system lets go of. */
  public void delete() {
    try (DirectoryStream<Path> files = Files.newDirectoryStream(path)) {
      for (Path file : files) {
        var unused = file.toFile().delete();
      }
      Files.delete(path);
    } catch (IOException goneOrInUse) {
      // Windows keeps a file that is loaded. The next attach uses the folder again.
    }
  }

  private boolean isPosix() {
    return path.getFileSystem().supportedFileAttributeViews().contains("posix");
  }
}
