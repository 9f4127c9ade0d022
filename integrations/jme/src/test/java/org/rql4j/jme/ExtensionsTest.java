package org.rql4j.jme;

import static org.assertj.core.api.Assertions.assertThat;

import com.jme3.system.JmeVersion;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.rql4j.module.ModuleReport;

/** The build runs the tests with several sets of libraries, and says here which it meant. */
class ExtensionsTest {
  @RegisterExtension final Game game = new Game();

  @Test
  void eachModuleIsThereIfItsLibraryIs() {
    boolean physics = Boolean.parseBoolean(System.getProperty("rql.jme.physics", "true"));
    List<ModuleReport> modules = game.rql.engine().modules();

    assertThat(modules).allMatch(module -> module.failure() == null);
    assertThat(modules)
        .extracting(ModuleReport::name)
        .contains(
            "jme", "jme-animation", "jme-app-states", "jme-material-assets", "jme-visibility");
    assertThat(modules.stream().anyMatch(module -> module.name().equals("jme-physics")))
        .isEqualTo(physics);
    assertThat(game.rql.engine().guide().contains("applyImpulse")).isEqualTo(physics);
    assertThat(JmeVersion.FULL_NAME).contains(System.getProperty("rql.jme.version", "3."));
  }
}
