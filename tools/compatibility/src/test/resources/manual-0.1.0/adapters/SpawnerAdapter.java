package game;

import org.rql4j.adapter.MemberTable;
import org.rql4j.adapter.TypeAdapter;

final class SpawnerAdapter extends TypeAdapter<EnemySpawner> {
  SpawnerAdapter() {
    super(EnemySpawner.class);
  }

  @Override
  public void members(MemberTable<EnemySpawner> members) {
    members.hide("debugNotes");
    members.add("aliveCount", int.class, EnemySpawner::countAlive).describe("enemies alive now");
    members
        .add("spawnsPerMinute", float.class, spawner -> 60 / spawner.interval)
        .setter((spawner, rate) -> spawner.interval = 60 / rate)
        .require((spawner, rate) -> rate > 0, "spawnsPerMinute must be greater than 0")
        .describe("60 / interval");
    members
        .method("SpawnNow", int.class, (spawner, call) -> spawner.spawnNow())
        .describe("spawns one enemy, and returns how many are alive");
  }
}
