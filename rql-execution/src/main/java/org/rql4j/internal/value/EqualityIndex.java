package org.rql4j.internal.value;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.Missing;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.value.EqualityHash.Family;

/**
 * Finds, among many keys, those for which {@code ==} holds against a value. It uses a hash table
 * where that cannot change the answer, and compares with the other keys one by one. All keys are
 * added before the first search.
 */
public final class EqualityIndex {
  private static final int MAX_FAMILIES = 64;
  private static final int BYTES_PER_KEY = 40;
  private static final int MAX_REMEMBERED = 256;
  private static final int[] NONE = {};

  /** Stands for the key null, as an empty place in {@code keys} means a whole number. */
  private static final Object NULL = Missing.NO_KEY;

  private final Run run;
  private final EqualityHash hasher;
  private final List<Object> families = new ArrayList<>(List.of(Family.PLAIN, Family.UNHASHED));
  private int size;
  private long[] hashes = new long[8];

  /** Both stay empty for as long as every key is a whole number, which is its own hash. */
  private @Nullable Object[] keys = {};

  private byte[] familyIds = {};

  /** The table links positions plus one, so that 0 ends a chain. */
  private int[] buckets = NONE;

  private int[] nextOtherHash = NONE;
  private int[] nextSameHash = NONE;
  private int[][] positionsByFamily = {};

  /** Whether a value that is a number or text can equal only the keys of its own hash. */
  private boolean plainSuffices;

  private boolean hashedAsFloats;

  /** While no two keys share a hash, a search need not look for a second one. */
  private boolean hashesRepeat;

  /** The outcomes of scans for enum entries and texts, which tend to repeat. */
  private final Map<Object, int[]> scanned = new HashMap<>();

  private int[] matches = new int[4];
  private int matchCount;

  public EqualityIndex(Run run) {
    this.run = run;
    this.hasher = new EqualityHash(run);
  }

  public int size() {
    return size;
  }

  /** Adds a key, which gets the next position. */
  public void add(@Nullable Object key) {
    if (key != null && Numbers.isLong(key)) {
      addWhole(((Number) key).longValue());
      return;
    }
    addWhole(0);
    store(size - 1, key);
    run.meter().keep(16);
  }

  public void addWhole(long key) {
    if (size == hashes.length) {
      run.meter().keep((long) BYTES_PER_KEY * size);
      hashes = Arrays.copyOf(hashes, 2 * size);
    }
    hashes[size++] = key;
  }

  private void store(int position, @Nullable Object key) {
    if (position >= keys.length) {
      keys = Arrays.copyOf(keys, hashes.length);
      familyIds = Arrays.copyOf(familyIds, hashes.length);
    }
    Object family = hasher.familyOf(key);
    int id = family == Family.PLAIN ? 0 : families.indexOf(family);
    if (id < 0 && families.size() < MAX_FAMILIES) {
      id = families.size();
      families.add(family);
    }
    keys[position] = key == null ? NULL : key;
    familyIds[position] = (byte) (id >= 0 ? id : families.indexOf(Family.UNHASHED));
    hashes[position] = hasher.hash();
  }

  /** The key at a position. */
  public @Nullable Object key(int position) {
    return isWhole(position)
        ? (Object) hashes[position]
        : keys[position] == NULL ? null : keys[position];
  }

  private boolean isWhole(int position) {
    return position >= keys.length || keys[position] == null;
  }

  private int familyAt(int position) {
    return position < familyIds.length ? familyIds[position] : 0;
  }

  private void build() {
    if (hasher.hashesAsFloats()) {
      hashedAsFloats = true;
      for (int i = 0; i < size; i++) {
        run.meter().tick();
        store(i, key(i));
      }
    }
    buckets = new int[Integer.highestOneBit(size | 1) * 2];
    nextOtherHash = new int[size];
    nextSameHash = new int[size];
    // Backwards, so that each chain lists its keys in the order in which they were added.
    for (int i = size - 1; i >= 0; i--) {
      link(i);
    }
    sortByFamily();
  }

  private void link(int position) {
    long hash = hashes[position];
    int bucket = bucketOf(hash);
    int before = 0;
    int same = buckets[bucket];
    while (same != 0 && hashes[same - 1] != hash) {
      run.meter().tick();
      before = same;
      same = nextOtherHash[same - 1];
    }
    nextSameHash[position] = same;
    hashesRepeat |= same != 0;
    nextOtherHash[position] = same == 0 ? 0 : nextOtherHash[same - 1];
    if (before == 0) {
      buckets[bucket] = position + 1;
    } else {
      nextOtherHash[before - 1] = position + 1;
    }
  }

  /** Neighbouring ids stay neighbours, and ids that differ only in their high bits still spread. */
  private int bucketOf(long hash) {
    return (int) (hash + (((hash >>> 8) * 0x9E3779B97F4A7C15L) >>> 32)) & (buckets.length - 1);
  }

  private void sortByFamily() {
    var counts = new int[families.size()];
    for (int i = 0; i < Math.min(size, familyIds.length); i++) {
      counts[familyIds[i]]++;
    }
    counts[0] += Math.max(0, size - familyIds.length);
    positionsByFamily = new int[counts.length][];
    plainSuffices = !hashedAsFloats;
    for (int id = 0; id < counts.length; id++) {
      // A family's positions are listed when it is first scanned.
      positionsByFamily[id] = counts[id] == 0 ? NONE : new int[] {-1};
      plainSuffices &=
          id == 0 || counts[id] == 0 || !EqualityHash.mayBeEqual(Family.PLAIN, families.get(id));
    }
  }

  private int[] positionsOf(int id) {
    if (positionsByFamily[id] != NONE && positionsByFamily[id][0] < 0) {
      positionsByFamily[id] = IntStream.range(0, size).filter(i -> familyAt(i) == id).toArray();
    }
    return positionsByFamily[id];
  }

  /** As {@link #find}. */
  public int findWhole(long value, int most) {
    if (!plainSuffices || keys.length > 0) {
      return find(value, most);
    }
    matchCount = 0;
    for (int at = firstWith(value); at != 0 && matchCount < most; at = nextWithSameHash(at)) {
      addMatch(at - 1);
    }
    return matchCount;
  }

  private int findText(String text, int most) {
    matchCount = 0;
    run.meter().tickText(text.length());
    for (int at = firstWith(text.hashCode());
        at != 0 && matchCount < most;
        at = nextWithSameHash(at)) {
      run.meter().tick();
      if (at <= keys.length && text.equals(keys[at - 1])) {
        addMatch(at - 1);
      }
    }
    return matchCount;
  }

  private int nextWithSameHash(int at) {
    return hashesRepeat ? nextSameHash[at - 1] : 0;
  }

  /**
   * Finds the keys that equal the value, and tells how many there are. It may stop at {@code most}
   * of them, which need not be the first ones.
   */
  public int find(@Nullable Object value, int most) {
    if (plainSuffices && value instanceof String text) {
      return findText(text, most);
    }
    Object family = hasher.familyOf(value);
    long hash = hasher.hash();
    if (buckets == NONE || hashedAsFloats != hasher.hashesAsFloats()) {
      build();
      return find(value, most);
    }
    matchCount = 0;
    int own =
        family == Family.PLAIN ? 0 : family == Family.UNHASHED ? -1 : families.indexOf(family);
    if (own >= 0 && (own == 0 || EqualityHash.mayBeEqual(family, family))) {
      for (int at = firstWith(hash); at != 0 && matchCount < most; at = nextWithSameHash(at)) {
        if (familyAt(at - 1) == own && isEqual(at - 1, value)) {
          addMatch(at - 1);
        }
      }
    }
    if (matchCount < most && !(own == 0 && plainSuffices)) {
      int hashed = matchCount;
      for (int position : scan(value, family, own, most)) {
        addMatch(position);
      }
      if (matchCount > hashed) {
        Arrays.sort(matches, 0, matchCount);
      }
    }
    return matchCount;
  }

  private int firstWith(long hash) {
    int at = buckets[bucketOf(hash)];
    while (at != 0 && hashes[at - 1] != hash) {
      at = nextOtherHash[at - 1];
    }
    return at;
  }

  /** The matches among the families other than the value's own. */
  private int[] scan(@Nullable Object value, Object family, int own, int most) {
    boolean repeats = value instanceof Enum || value instanceof String;
    int[] found = repeats ? scanned.get(value) : null;
    if (found != null) {
      return found;
    }
    found = NONE;
    int count = 0;
    for (int id = 0; id < families.size(); id++) {
      if (id != own
          && positionsByFamily[id] != NONE
          && EqualityHash.mayBeEqual(family, families.get(id))) {
        int[] positions = positionsOf(id);
        for (int i = 0; i < positions.length && count < most; i++) {
          if (isEqual(positions[i], value)) {
            found = count < found.length ? found : Arrays.copyOf(found, 2 * count + 1);
            found[count++] = positions[i];
          }
        }
      }
    }
    found = count == found.length ? found : Arrays.copyOf(found, count);
    if (repeats && scanned.size() < MAX_REMEMBERED) {
      run.meter().keep(64 + 4L * count);
      scanned.put(requireNonNull(value), found);
    }
    return found;
  }

  private boolean isEqual(int position, @Nullable Object value) {
    run.meter().tick();
    return Equality.equal(run, key(position), value) == Truth.TRUE;
  }

  private void addMatch(int position) {
    if (matchCount == matches.length) {
      matches = Arrays.copyOf(matches, 2 * matchCount);
    }
    matches[matchCount++] = position;
  }

  /** The position of one of the keys that the last search found. They are in ascending order. */
  public int match(int number) {
    return matches[number];
  }
}
