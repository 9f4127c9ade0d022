package org.rql4j.benchmarks.peers;

import java.util.ArrayList;
import java.util.List;
import org.rql4j.demo.world.Enemy;

/** The ten enemies of the highest level, the earlier first among equals. */
final class TopTen {
  private final Enemy[] enemies = new Enemy[10];
  private final int[] levels = new int[10];
  private int size;

  void offer(Enemy enemy, int level) {
    if (size == levels.length && level <= levels[size - 1]) {
      return;
    }
    size = Math.min(size + 1, levels.length);
    int at = size - 1;
    for (; at > 0 && levels[at - 1] < level; at--) {
      levels[at] = levels[at - 1];
      enemies[at] = enemies[at - 1];
    }
    levels[at] = level;
    enemies[at] = enemy;
  }

  List<List<Object>> rows() {
    var rows = new ArrayList<List<Object>>();
    for (int i = 0; i < size; i++) {
      rows.add(List.of(enemies[i].getName(), levels[i]));
    }
    return rows;
  }
}
