package org.rql4j.cli;

import org.rql4j.Engine;
import org.rql4j.demo.DemoModule;
import org.rql4j.demo.world.World;

/** The demo world. It lasts as long as the command. */
record DemoData(World world) implements Data {
  private static final int VALUES_PER_OBJECT = 20;

  @Override
  public void addTo(Engine.Builder engine) {
    engine.module(new DemoModule(world));
  }

  @Override
  public long extent() {
    return (long) world.objects().size() * VALUES_PER_OBJECT;
  }
}
