package org.rql4j.demo.world;

/** The side that an enemy fights for. */
public enum Faction {
  BANDITS,
  BEASTS,
  GOBLINS,
  UNDEAD
}
