package org.rql4j.internal.run;

import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * The objects that an engine or a view has handed out references to. It holds all of them weakly,
 * and forgets them if they take memory that is needed.
 */
public final class Identities implements SharedMemory.Keeper {
  private static final int MAX_NAMESAKES = 4;
  private static final int MAX_SIGHTINGS = 20_000;
  private static final int BYTES_PER_HANDLE = 160;
  private static final int BYTES_PER_SIGHTING = 500;
  private static final int ENTRIES_PER_COUNT = 128;

  private WeakIdentityMap<Long> handles = new WeakIdentityMap<>();
  private Map<Long, Reference<Object>> byHandle = new HashMap<>();
  private final WeakIdentityMap<Reference<Object>> proxies = new WeakIdentityMap<>();
  private final Map<String, List<Sighting>> sightings = new ConcurrentHashMap<>();
  private final Map<String, Reference<Class<?>>> sourceTypes = new ConcurrentHashMap<>();
  private final AtomicLong lastHandle;
  private final boolean ofView;
  private final SharedMemory.Share share = new SharedMemory.Share(this);
  private volatile boolean hasMetProxy;
  private volatile int generation;
  private final AtomicInteger additions = new AtomicInteger();

  /**
   * An object that a result has shown.
   *
   * @param trail where to look for it first
   * @param detour how it was reached, if that may be where no search goes
   * @param name what was shown beside its reference
   */
  public record Sighting(
      Reference<Object> object,
      @Nullable Trail trail,
      @Nullable AccessRoute detour,
      @Nullable String name) {}

  public Identities() {
    this(new AtomicLong(), false);
  }

  private Identities(AtomicLong lastHandle, boolean ofView) {
    this.ofView = ofView;
    this.lastHandle = lastHandle;
  }

  /**
   * An empty set. It shares the numbering, so no handle means one object here and another there.
   */
  public Identities forOtherCaller() {
    return new Identities(lastHandle, true);
  }

  /**
   * Whether adapters may be asked for a reference. They find any object by its id, so a view asks
   * only for one that it has shown: its sources may hold a part of them.
   */
  public boolean mayLookUp(String reference) {
    return !ofView || sightings.containsKey(reference);
  }

  /** Changes whenever the handles are forgotten, after which an object gets a new one. */
  int generation() {
    return generation;
  }

  @Override
  public synchronized void shed() {
    generation++;
    handles = new WeakIdentityMap<>();
    byHandle = new HashMap<>();
    sightings.clear();
    recount();
  }

  private void noteAddition() {
    if (additions.incrementAndGet() % ENTRIES_PER_COUNT == 0) {
      recount();
      SharedMemory.trim();
    }
  }

  private synchronized void recount() {
    long bytes =
        (long) BYTES_PER_HANDLE * byHandle.size() + (long) BYTES_PER_SIGHTING * sightings.size();
    share.add(bytes - share.bytes());
  }

  /** The number after {@code @} in the reference of an object that has no id. Never reused. */
  public long handleOf(Object object) {
    long newest = lastHandle.get();
    long handle = findOrAddHandle(object);
    if (handle > newest) {
      noteAddition();
    }
    return handle;
  }

  private synchronized long findOrAddHandle(Object object) {
    Long known = handles.get(object);
    if (known != null) {
      return known;
    }
    for (Long gone = handles.dropCollected(); gone != null; gone = handles.dropCollected()) {
      byHandle.remove(gone);
    }
    Long handle = lastHandle.incrementAndGet();
    byHandle.put(handle, handles.put(object, handle));
    return handle;
  }

  public synchronized @Nullable Object withHandle(long handle) {
    Reference<Object> reference = byHandle.get(handle);
    return reference == null ? null : reference.get();
  }

  public void remember(String reference, Sighting sighting) {
    if (sightings.size() >= MAX_SIGHTINGS) {
      // A forgotten object is still found, by a search.
      sightings.clear();
    }
    var newestFirst = new ArrayList<Sighting>(List.of(sighting));
    for (Sighting earlier : sightings(reference)) {
      if (earlier.object().get() != sighting.object().get() && newestFirst.size() < MAX_NAMESAKES) {
        newestFirst.add(earlier);
      }
    }
    if (sightings.put(reference, List.copyOf(newestFirst)) == null) {
      noteAddition();
    }
  }

  /** The last few objects that were shown under the reference, the newest first. */
  public List<Sighting> sightings(String reference) {
    return sightings.getOrDefault(reference, List.of());
  }

  /** Notes what a source has given, so that a hint can speak of it without reading it. */
  public void rememberSource(String name, Object value) {
    if (typeOfSource(name) != value.getClass()) {
      sourceTypes.put(name, new WeakReference<>(value.getClass()));
    }
  }

  /** The class of what the source last gave; null if it has not been read. */
  public @Nullable Class<?> typeOfSource(String name) {
    Reference<Class<?>> known = sourceTypes.get(name);
    return known == null ? null : known.get();
  }

  synchronized void rememberProxy(Object target, Object proxy) {
    hasMetProxy = true;
    if (knownProxyOf(target) != proxy) {
      while (proxies.dropCollected() != null) {
        // Each call drops one entry.
      }
      proxies.put(target, new WeakReference<>(proxy));
    }
  }

  /**
   * What setters and calls go through: the proxy behind which the object was met, or else itself.
   */
  public Object proxyOf(Object target) {
    return hasMetProxy ? knownProxyOf(target) : target;
  }

  private synchronized Object knownProxyOf(Object target) {
    Reference<Object> known = proxies.get(target);
    Object proxy = known == null ? null : known.get();
    return proxy == null ? target : proxy;
  }
}
