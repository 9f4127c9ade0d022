package org.rql4j.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;
import org.rql4j.Engine;
import org.rql4j.jme.SceneFile;
import org.rql4j.text.PlanText;

/** A scene file. It saves itself with each committed change, undo and redo. */
final class SceneData implements Data {
  private static final int VALUES_PER_SPATIAL = 20;

  /** Held here, because java.util.logging forgets the level of a logger that nobody holds. */
  private static final Logger JME_LOG = Logger.getLogger("com.jme3");

  private final SceneFile scene;

  SceneData(Path file, @Nullable Path assets, @Nullable Path save, PrintWriter err) {
    // Results have their own stream. Whatever the engine or a game's class prints must miss it.
    System.setOut(System.err);
    JME_LOG.setLevel(Level.OFF);
    try {
      scene = SceneFile.open(file, assets);
    } catch (IOException e) {
      throw new CommandFailure("--scene", e);
    }
    if (save != null) {
      try {
        scene.saveChangesTo(save);
      } catch (IOException e) {
        throw new CommandFailure("cannot save to " + save, e);
      }
    }
    for (String path : scene.missingAssets()) {
      err.println(
          "rql: the asset "
              + PlanText.quote(path)
              + " is missing; --assets DIR says where to look");
    }
  }

  @Override
  public void addTo(Engine.Builder engine) {
    scene.configure(engine);
  }

  @Override
  public long extent() {
    return (long) scene.size() * VALUES_PER_SPATIAL;
  }

  /** Fails the command if a committed change is not in the file. */
  void checkSaved() {
    try {
      scene.flush();
    } catch (IOException e) {
      throw new CommandFailure("--save", e);
    }
  }
}
