package org.rql4j.internal.ref;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.Kind;
import org.rql4j.internal.data.MapEntry;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.run.Trail;
import org.rql4j.internal.type.Member;
import org.rql4j.internal.type.Members;
import org.rql4j.internal.value.Lists;
import org.rql4j.internal.value.Reads;
import org.rql4j.result.Code;
import org.rql4j.result.RqlException;

/** A breadth-first walk over what can be read unasked. What cannot be read is passed over. */
public final class GraphWalk {
  /** How many elements an iterable without a size gives before the rest of the graph has a turn. */
  private static final int TURN = 1_000;

  /** Its place among those seen, its {@link Located} and the last step of its trail. */
  private static final int BYTES_PER_VALUE = 80;

  private final Run run;
  private final Finder finder;
  private final long elementsPerList;
  private final Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
  private final Deque<Located> pending = new ArrayDeque<>();

  private Set<String> getters = Set.of();

  /** Gets each object and struct once. */
  @FunctionalInterface
  public interface Finder {
    /** Takes one, and tells whether the walk should go on. */
    boolean lookAt(Object object, Trail trail);
  }

  /** A collection that is being walked. One without a size may be endless. */
  private static final class Open {
    final Iterator<@Nullable Object> elements;
    final boolean sized;
    int taken;

    Open(Run run, Object collection) {
      elements = Lists.iterator(run, collection);
      sized = Lists.knownSize(run, collection) >= 0;
    }
  }

  public GraphWalk(Run run, Finder finder, long elementsPerList) {
    this.run = run;
    this.finder = finder;
    this.elementsPerList = elementsPerList;
  }

  /** Has the walk follow the explicit-only members of these names too. */
  void follow(Set<String> names) {
    getters = names;
  }

  /** Adds a value to start from; false if the finder has ended the walk. */
  public boolean offer(@Nullable Object value, Trail trail) {
    if (value instanceof MapEntry entry) {
      return offer(entry.key(), trail.then(Trail.Side.KEY))
          && offer(entry.value(), trail.toValueOf(entry.hostKey()));
    } else if (value == null) {
      return true;
    }
    Kind kind = run.kind(value);
    boolean node = kind.isComposite();
    if (!(node || (kind.isCollection() && !Lists.isPrimitiveArray(value))) || !seen.add(value)) {
      return true;
    }
    run.meter().build(BYTES_PER_VALUE);
    pending.add(new Located(value, trail));
    return !node || finder.lookAt(value, trail);
  }

  /** Walks on until nothing is left, or the finder ends the walk. */
  public void finish() {
    for (Located next = pending.poll(); next != null; next = pending.poll()) {
      boolean elements = next.value() instanceof Open || run.kind(next.value()).isCollection();
      if (!(elements ? offerElements(next) : offerMembers(next))) {
        return;
      }
    }
  }

  private boolean offerElements(Located list) {
    try {
      Open open = list.value() instanceof Open resumed ? resumed : new Open(run, list.value());
      int known = seen.size();
      while (open.taken < elementsPerList && open.elements.hasNext()) {
        run.meter().tick();
        if (!offer(open.elements.next(), list.trail().then(open.taken))) {
          return false;
        } else if (++open.taken % TURN == 0 && !open.sized) {
          // A whole turn without a new object is taken for a run of numbers or text.
          if (seen.size() > known) {
            pending.add(new Located(open, list.trail()));
          }
          break;
        }
      }
    } catch (RqlException e) {
      if (e.diagnostic().code() != Code.GETTER_THREW) {
        throw e;
      }
    }
    return true;
  }

  private boolean offerMembers(Located owner) {
    Members members = run.model(owner.value()).members();
    for (Member member : getters.isEmpty() ? members.implicit() : members.all()) {
      run.meter().tick();
      if (member.mayHoldObjects()
          && (member.isImplicit() || getters.contains(member.name()))
          && !offer(Reads.quietly(run, member, owner.value()), owner.trail().then(member.name()))) {
        return false;
      }
    }
    return true;
  }
}
