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
import org.rql4j.internal.type.Member;
import org.rql4j.internal.type.TypeModel;
import org.rql4j.internal.value.Lists;
import org.rql4j.internal.value.Reads;
import org.rql4j.internal.value.Visitor;
import org.rql4j.result.Code;
import org.rql4j.result.RqlException;

/** A breadth-first walk over what can be read unasked. What cannot be read is passed over. */
public final class GraphWalk {
  /** How many elements an iterable without a size gives before the rest of the graph has a turn. */
  private static final int TURN = 1_000;

  private final Run run;
  private final Visitor visitor;
  private final long elementsPerList;
  private final Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
  private final Deque<Object> pending = new ArrayDeque<>();
  private boolean passedOver;

  /** A collection that is being walked. One without a size may be endless. */
  private static final class Open {
    final Iterator<@Nullable Object> elements;
    final boolean sized;
    long taken;

    Open(Run run, Object collection) {
      elements = Lists.iterator(run, collection);
      sized = Lists.knownSize(run, collection) >= 0;
    }
  }

  /** The visitor gets each object and struct once, and ends the walk by wanting no more. */
  public GraphWalk(Run run, Visitor visitor, long elementsPerList) {
    this.run = run;
    this.visitor = visitor;
    this.elementsPerList = elementsPerList;
  }

  /** Adds a value to start from; false if the visitor has ended the walk. */
  public boolean offer(@Nullable Object value) {
    if (value instanceof MapEntry entry) {
      return offer(entry.key()) && offer(entry.value());
    } else if (value == null) {
      return true;
    }
    Kind kind = run.kind(value);
    boolean node = kind == Kind.OBJECT || kind == Kind.STRUCT;
    if (!(node || (kind.isCollection() && !Lists.isPrimitiveArray(value))) || !seen.add(value)) {
      return true;
    }
    run.meter().build(32);
    pending.add(value);
    return !node || visitor.accept(value);
  }

  /** Walks on until nothing is left; false if the visitor has ended the walk. */
  public boolean finish() {
    for (Object next = pending.poll(); next != null; next = pending.poll()) {
      boolean elements = next instanceof Open || run.kind(next).isCollection();
      if (!(elements ? offerElements(next) : offerMembers(next, run.model(next)))) {
        return false;
      }
    }
    return true;
  }

  /** Whether the walk may have left out elements of a collection. */
  boolean passedOver() {
    return passedOver;
  }

  private boolean offerElements(Object list) {
    try {
      Open open = list instanceof Open resumed ? resumed : new Open(run, list);
      int known = seen.size();
      while (open.taken < elementsPerList && open.elements.hasNext()) {
        run.meter().tick();
        if (!offer(open.elements.next())) {
          return false;
        } else if (++open.taken % TURN == 0 && !open.sized) {
          // A whole turn without a new object is taken for a run of numbers or text.
          if (seen.size() > known) {
            pending.add(open);
          }
          break;
        }
      }
      passedOver |= open.elements.hasNext();
    } catch (RqlException e) {
      if (e.diagnostic().code() != Code.GETTER_THREW) {
        throw e;
      }
      passedOver = true;
    }
    return true;
  }

  private boolean offerMembers(Object owner, TypeModel model) {
    for (Member member : model.members().implicit()) {
      run.meter().tick();
      if (member.mayHoldObjects() && !offer(Reads.quietly(run, member, owner))) {
        return false;
      }
    }
    return true;
  }
}
