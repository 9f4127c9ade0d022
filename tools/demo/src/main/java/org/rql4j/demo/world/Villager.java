package org.rql4j.demo.world;

/** Someone to talk to. */
public final class Villager extends GameObject {
  private String trade = "";
  private boolean questGiver;

  Villager(int id, String name) {
    super(id, name);
  }

  public String getTrade() {
    return trade;
  }

  public void setTrade(String trade) {
    this.trade = trade;
  }

  public boolean isQuestGiver() {
    return questGiver;
  }

  public void setQuestGiver(boolean questGiver) {
    this.questGiver = questGiver;
  }
}
