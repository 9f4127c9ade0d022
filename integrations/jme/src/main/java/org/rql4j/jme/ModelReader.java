package org.rql4j.jme;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.jme3.asset.AssetKey;
import com.jme3.asset.AssetManager;
import com.jme3.asset.ModelKey;
import com.jme3.export.FormatVersion;
import com.jme3.export.SavableClassUtil;
import com.jme3.light.Light;
import com.jme3.math.FastMath;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Reads a model from a file, whole or not at all. */
final class ModelReader {
  /** Minie 9 hands each wheel that it reads a null pointer. */
  static final String WHEELS =
      "it holds the wheels of a vehicle, which Minie cannot read without crashing the JVM";

  private ModelReader() {}

  /** Reads the bytes as the asset of this path, past the asset manager's cache. */
  static Spatial read(AssetManager manager, String path, byte[] bytes) throws IOException {
    var key = new ModelKey(path);
    if (key.getExtension().equals("j3o")) {
      List<String> classes = classesIn(bytes);
      checkWheels(classes);
      for (String name : classes) {
        checkClass(name);
      }
    }
    Object model = manager.loadAssetFromStream(key, new ByteArrayInputStream(bytes));
    if (model instanceof Spatial spatial) {
      // The glTF loader leaves a lone scene attached to a node of its own.
      spatial.removeFromParent();
      // A .j3o holds no world transforms, and its loader does not mark them as stale.
      spatial.forceRefresh(true, true, true);
      return Perspectives.restore(spatial);
    } else if (model instanceof Light light) {
      // A light probe is often baked into a file of its own.
      var holder = new Node(path);
      holder.addLight(light);
      holder.setKey(new AssetKey<Light>(path));
      return holder;
    }
    throw new IOException("it holds no spatial");
  }

  /** Whether the root was made here for a lone light. Saved over that, it would break its users. */
  static boolean isHolder(Spatial root) {
    return root.getKey() != null && !(root.getKey() instanceof ModelKey);
  }

  /** The table of classes that a {@code .j3o} starts with. */
  static List<String> classesIn(byte[] bytes) throws IOException {
    var in = new DataInputStream(new ByteArrayInputStream(bytes));
    var names = new ArrayList<String>();
    // The oldest files begin with the number of their classes, and give no versions.
    int classes = in.readInt();
    boolean versioned = classes == FormatVersion.SIGNATURE;
    if (versioned) {
      in.readInt(); // The format's version.
      classes = in.readInt();
    } else if (classes < 1 || classes > Short.MAX_VALUE) {
      throw new IOException("it is not a .j3o file of jMonkeyEngine 3");
    }
    int aliasWidth = (int) FastMath.log(classes, 256) + 1;
    for (int i = 0; i < classes; i++) {
      in.skipNBytes(aliasWidth);
      in.skipNBytes(versioned ? 4L * in.readUnsignedByte() : 0); // A version for each superclass.
      names.add(new String(in.readNBytes(in.readInt()), UTF_8));
      for (int fields = in.readInt(); fields > 0; fields--) {
        in.skipNBytes(2); // The field's alias and type.
        in.skipNBytes(in.readInt());
      }
    }
    return names;
  }

  static void checkWheels(List<String> classes) throws IOException {
    if (Extensions.MINIE && classes.contains("com.jme3.bullet.objects.VehicleWheel")) {
      throw new IOException(WHEELS);
    }
  }

  /**
   * For a class that it cannot build, jME logs a line and loads the rest, and the next save would
   * lose the object.
   */
  private static void checkClass(String name) throws IOException {
    if (Extensions.MINIE && name.startsWith("com.jme3.bullet.")) {
      PhysicsModule.loadNativeLibrary();
    }
    try {
      SavableClassUtil.fromName(name);
    } catch (ClassNotFoundException | LinkageError e) {
      throw new IOException("it holds a " + name + ", which is not on the class path", e);
    } catch (ReflectiveOperationException e) {
      throw new IOException("it holds a " + name + ", which cannot be built without arguments", e);
    }
  }
}
