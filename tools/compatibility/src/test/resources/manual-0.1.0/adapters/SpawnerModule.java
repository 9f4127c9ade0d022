package game;

import org.rql4j.module.ModuleContext;
import org.rql4j.module.RqlModule;

public final class SpawnerModule implements RqlModule {
  @Override
  public int order() {
    return 200;
  }

  @Override
  public void configure(ModuleContext context) {
    context
        .addAdapter(new FloatRangeAdapter())
        .addAdapter(new SpawnerAdapter())
        .addGuide("Spawners", "Set `spawnsPerMinute` to change a spawner's pace.");
  }
}
