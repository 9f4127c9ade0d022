package org.rql4j.demo.world;

/** Something that the player can collect. */
public final class Pickup extends GameObject {
  private Item item = Item.COIN;
  private int amount = 1;

  Pickup(int id, String name) {
    super(id, name);
  }

  public Item getItem() {
    return item;
  }

  public void setItem(Item item) {
    this.item = item;
  }

  public int getAmount() {
    return amount;
  }

  public void setAmount(int amount) {
    this.amount = amount;
  }
}
