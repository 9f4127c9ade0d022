package org.rql4j.jme;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import org.jspecify.annotations.Nullable;

/** Tells whether someone else has written a file. */
record FileStamp(@Nullable Object key, long size, @Nullable FileTime modified) {
  private static final FileStamp ABSENT = new FileStamp(null, 0, null);

  static FileStamp of(Path file) throws IOException {
    if (!Files.exists(file)) {
      return ABSENT;
    }
    BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
    return new FileStamp(attributes.fileKey(), attributes.size(), attributes.lastModifiedTime());
  }
}
