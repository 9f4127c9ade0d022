package org.rql4j.demo.world;

import org.jspecify.annotations.Nullable;

/** A hostile creature. A pack has one leader, and its minions are that leader's children. */
public final class Enemy extends GameObject {
  private int level = 1;
  private Faction faction = Faction.BANDITS;
  private int health;
  private int maxHealth;
  private @Nullable GameObject target;

  Enemy(int id, String name) {
    super(id, name);
  }

  public int getLevel() {
    return level;
  }

  public void setLevel(int level) {
    this.level = level;
  }

  public Faction getFaction() {
    return faction;
  }

  public void setFaction(Faction faction) {
    this.faction = faction;
  }

  public int getHealth() {
    return health;
  }

  public void setHealth(int health) {
    this.health = health;
  }

  public int getMaxHealth() {
    return maxHealth;
  }

  public void setMaxHealth(int maxHealth) {
    this.maxHealth = maxHealth;
  }

  public @Nullable GameObject getTarget() {
    return target;
  }

  public void setTarget(@Nullable GameObject target) {
    this.target = target;
  }
}
