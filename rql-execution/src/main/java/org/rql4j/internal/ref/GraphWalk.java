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
  private final Run run;
  private final Visitor visitor;
  private final long elementsPerList;
  private final Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
  private final Deque<Object> pending = new ArrayDeque<>();

  /** The visitor gets each object and struct once, and ends the walk by wanting no more. */
  public GraphWalk(Run run, Visitor visitor, long elementsPerList) {
    this.run = run;
    this.visitor = visitor;
    this.elementsPerList = elementsPerList;
  }

  /** Adds a value to start from; false if the visitor has ended the walk. */
  public boolean offer(@Nullable Object value) {
    Object inner = value instanceof MapEntry entry ? entry.value() : value;
    if (inner == null) {
      return true;
    }
    Kind kind = run.kind(inner);
    boolean node = kind == Kind.OBJECT || kind == Kind.STRUCT;
    if (!(node || (kind.isCollection() && !isPrimitiveArray(inner))) || !seen.add(inner)) {
      return true;
    }
    run.meter().build(32);
    pending.add(inner);
    return !node || visitor.accept(inner);
  }

  /** Walks on until nothing is left; false if the visitor has ended the walk. */
  public boolean finish() {
    for (Object next = pending.poll(); next != null; next = pending.poll()) {
      TypeModel model = run.model(next);
      if (!(model.kind().isCollection() ? offerElements(next) : offerMembers(next, model))) {
        return false;
      }
    }
    return true;
  }

  private boolean offerElements(Object list) {
    try {
      Iterator<@Nullable Object> elements = Lists.iterator(run, list);
      for (long i = 0; i < elementsPerList && elements.hasNext(); i++) {
        run.meter().tick();
        if (!offer(elements.next())) {
          return false;
        }
      }
    } catch (RqlException e) {
      if (e.diagnostic().code() != Code.GETTER_THREW) {
        throw e;
      }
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

  private static boolean isPrimitiveArray(Object list) {
    return list.getClass().isArray() && !(list instanceof Object[]);
  }
}
