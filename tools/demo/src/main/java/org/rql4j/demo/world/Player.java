package org.rql4j.demo.world;

import java.util.EnumMap;
import java.util.Map;

/** The hero. */
public final class Player extends GameObject {
  private int level = 12;
  private int health = 85;
  private int maxHealth = 100;
  private long gold = 250;
  private Map<Item, Integer> inventory = new EnumMap<>(Item.class);

  Player(int id, String name) {
    super(id, name);
  }

  public int getLevel() {
    return level;
  }

  public void setLevel(int level) {
    this.level = level;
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

  public long getGold() {
    return gold;
  }

  public void setGold(long gold) {
    this.gold = gold;
  }

  public Map<Item, Integer> getInventory() {
    return inventory;
  }

  public void setInventory(Map<Item, Integer> inventory) {
    this.inventory = inventory;
  }
}
