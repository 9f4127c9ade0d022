package game;

public final class EnemySpawner {
  public final GameObject gameObject;
  public FloatRange spawnDelay = new FloatRange(1, 3);
  public float interval = 2;
  public String debugNotes = "tuned by hand";
  private int alive;

  EnemySpawner(GameObject gameObject) {
    this.gameObject = gameObject;
  }

  public int countAlive() {
    return alive;
  }

  public int spawnNow() {
    return ++alive;
  }
}
