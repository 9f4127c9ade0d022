package org.rql4j.demo.world;

/** What can be picked up and carried. */
public enum Item {
  COIN,
  POTION,
  ARROW,
  GEM
}
