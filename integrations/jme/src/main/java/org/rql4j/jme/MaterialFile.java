package org.rql4j.jme;

import com.jme3.asset.MaterialKey;
import com.jme3.material.Material;
import com.jme3.texture.Texture;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/** A {@code .j3m} of the asset folder, and the material through which queries edit it. */
final class MaterialFile {
  final String path;
  final Material material;
  private final Assets assets;
  private final Path file;

  /** The asset manager keeps a cached material for as long as someone holds its key. */
  private final MaterialKey key;

  /** Each save edits the text as it was found, so undoing all changes gives the same bytes. */
  private byte[] foundText;

  private Material found;
  private Material saved;
  private FileStamp stamp;

  MaterialFile(Assets assets, String path, Path file) throws IOException {
    this.assets = assets;
    this.path = path;
    this.file = file;
    key = new MaterialKey(path);
    stamp = FileStamp.of(file);
    foundText = Files.readAllBytes(file);
    found = assets.material(path, foundText);
    saved = found;
    material = Materials.copy(found);
  }

  boolean holds(Object part) {
    return part == material
        || (part instanceof Texture
            && Materials.texturesOf(material).stream().anyMatch(texture -> texture == part));
  }

  /** Takes on what another program has written; false if that is no version of this material. */
  boolean refresh() {
    try {
      FileStamp now = FileStamp.of(file);
      if (!now.equals(stamp)) {
        byte[] text = Files.readAllBytes(file);
        Material read = assets.material(path, text);
        Materials.follow(material, Materials.copy(material), read);
        if (Materials.difference(material, read) != null) {
          return false;
        }
        stamp = now;
        foundText = text;
        found = read;
        saved = read;
      }
      return true;
    } catch (IOException | IllegalArgumentException goneOrBroken) {
      return false;
    }
  }

  void checkWritable() throws IOException {
    if (!stamp.equals(FileStamp.of(file))) {
      throw new IOException("another program has changed " + path + "; ask jme.asset for it again");
    }
    AtomicFile.checkReplaceable(file);
  }

  /** Writes the material's changes, and passes them on to materials that came from this file. */
  void save(List<Material> followers) throws IOException {
    checkWritable();
    byte[] text = J3mText.edit(foundText, found, material);
    if (Arrays.equals(text, Files.readAllBytes(file))) {
      return;
    }
    Material read = assets.material(path, text);
    String difference = Materials.difference(material, read);
    if (difference != null) {
      throw new IOException("a .j3m cannot hold " + difference);
    }
    AtomicFile.write(file, text);
    stamp = FileStamp.of(file);
    followers.forEach(follower -> Materials.follow(follower, saved, read));
    saved = read;
    // The game may load it from a copy on its class path, which is older now.
    assets.manager().deleteFromCache(key);
    assets.manager().addToCache(key, Materials.copy(read));
  }
}
