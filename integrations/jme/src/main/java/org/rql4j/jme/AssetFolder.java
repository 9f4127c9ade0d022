package org.rql4j.jme;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.rql4j.text.PlanText;

/** The one folder in which queries list and write files. */
record AssetFolder(Path root) {
  static AssetFolder at(Path folder) {
    if (!Files.isDirectory(folder)) {
      throw new IllegalArgumentException("the asset folder " + folder + " is not a folder");
    }
    return new AssetFolder(real(folder));
  }

  /** Refuses what an asset locator could take for an absolute path, a URL or a way out. */
  static void checkRelative(String path) {
    if (path.startsWith("/")
        || path.contains("\\")
        || path.contains(":")
        || List.of(path.split("/")).contains("..")) {
      throw new IllegalArgumentException(
          PlanText.quote(path)
              + " is not an asset path: expected one such as \"Models/Tree.j3o\", without \"..\"");
    }
  }

  /** The file for an asset path, which need not exist. A link that leads out is refused. */
  Path resolve(String path) {
    checkRelative(path);
    Path file = real(root.resolve(path));
    if (!file.startsWith(root)) {
      throw new IllegalArgumentException(PlanText.quote(path) + " leads out of the asset folder");
    }
    return file;
  }

  /** The asset path of a file in this folder. */
  String pathOf(Path file) {
    return root.relativize(file).toString().replace(File.separatorChar, '/');
  }

  /** The assets in a subfolder whose path contains the filter, or whose kind it names. */
  List<Asset> list(String filter, String subfolder) throws IOException {
    Path start = resolve(subfolder);
    if (!Files.isDirectory(start)) {
      throw new IllegalArgumentException("there is no asset folder " + PlanText.quote(subfolder));
    }
    String wanted = filter.toLowerCase(Locale.ROOT);
    var assets = new ArrayList<Asset>();
    try (Stream<Path> files =
        Files.find(start, Integer.MAX_VALUE, (file, attributes) -> attributes.isRegularFile())) {
      for (Path file : files.sorted().toList()) {
        String path = pathOf(file);
        Asset.Kind kind = Asset.Kind.of(path);
        if (kind != null
            && (kind.name().equalsIgnoreCase(filter)
                || path.toLowerCase(Locale.ROOT).contains(wanted))) {
          assets.add(new Asset(path, kind, Files.size(file)));
        }
      }
    }
    return assets;
  }

  /** The absolute path with every link resolved, as far as it exists. */
  static Path real(Path path) {
    Path absolute = path.toAbsolutePath();
    Path parent = absolute.getParent();
    try {
      return parent == null || Files.exists(absolute, LinkOption.NOFOLLOW_LINKS)
          ? absolute.toRealPath()
          : real(parent).resolve(absolute.getFileName()).normalize();
    } catch (IOException e) {
      throw new IllegalArgumentException("cannot follow the path " + path.getFileName(), e);
    }
  }
}
