package org.rql4j.internal.mutate;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Type;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.coerce.Erasure;
import org.rql4j.internal.coerce.MessageText;
import org.rql4j.internal.data.Kind;
import org.rql4j.internal.data.MapEntry;
import org.rql4j.internal.data.ObjectLiteral;
import org.rql4j.internal.expr.Binder;
import org.rql4j.internal.hint.MemberHints;
import org.rql4j.internal.plan.Expr;
import org.rql4j.internal.plan.Segment;
import org.rql4j.internal.run.Intake;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.stage.Pipeline;
import org.rql4j.internal.type.Member;
import org.rql4j.internal.type.TypeModel;
import org.rql4j.internal.type.VirtualMap;
import org.rql4j.result.Code;
import org.rql4j.result.ErrorValue;

/** Walks the path of an assignment from an item to its node. */
final class PathWalker {
  private final Run run;
  private final Pipeline pipeline;
  private final PathTree tree;
  private final PartFinder parts;
  private final IdentityHashMap<Segment, Map<TypeModel, MemberSlot>> members =
      new IdentityHashMap<>();

  private final IdentityHashMap<Segment, Map<TypeModel, MemberSlot>> heldMembers =
      new IdentityHashMap<>();
  private @Nullable Object target;
  private @Nullable Object owner;

  /** The way to the entry that the walk began at; null if the item is no entry. */
  private @Nullable String entryRoute;

  PathWalker(Pipeline pipeline, PathTree tree) {
    this.run = pipeline.binder().run();
    this.pipeline = pipeline;
    this.tree = tree;
    this.parts = new PartFinder(run);
  }

  /**
   * The node of the value that the path names. It throws a {@link PlanningError} if there is none.
   */
  PathNode walk(Object item, List<Segment> segments) throws Throwable {
    entryRoute = null;
    owner = null;
    PathNode node = follow(item, segments);
    if (node.location == null) {
      throw new PlanningError(
          Code.INVALID_PLAN, "the item itself cannot be replaced", "name a member: `set name = …`");
    }
    return tree.content(node);
  }

  /** What the last walk started at: the item, or what an entry's map was read from. */
  Object target() {
    return requireNonNull(target);
  }

  /** The last object on the last walk, or else its target. */
  Object owner() {
    return owner != null ? owner : target();
  }

  /** The whole path from the target, if the last walk's item was an entry. */
  @Nullable String entryRoute() {
    return entryRoute;
  }

  private PathNode follow(Object item, List<Segment> segments) throws Throwable {
    PathNode node;
    List<Segment> rest = segments;
    if (item instanceof MapEntry entry) {
      if (startsWith(segments, "key")) {
        throw new PlanningError(
            Code.READONLY_MEMBER, "an entry keeps its key", "set `value` instead");
      }
      rest = startsWith(segments, "value") ? segments.subList(1, segments.size()) : segments;
      node = nodeOf(entry);
      entryRoute += Binder.routeOf(rest);
    } else {
      target = item;
      node = tree.startAt(item);
    }
    for (int i = 0; i < rest.size(); i++) {
      node = step(node, rest.get(i), i == 0);
    }
    return node;
  }

  private static boolean startsWith(List<Segment> segments, String name) {
    return !segments.isEmpty()
        && segments.get(0) instanceof Segment.Member first
        && first.name().equalsIgnoreCase(name);
  }

  private PathNode nodeOf(MapEntry entry) throws Throwable {
    MapEntry.Origin origin = entry.origin();
    if (origin == null || origin.map() instanceof ObjectLiteral) {
      throw new PlanningError(
          Code.INVALID_PLAN,
          "this entry is a copy that belongs to no map",
          "stream the map's own entries: `… | get member | set value = …`");
    }
    Object from = origin.item();
    List<Segment> way = wayToMap(run, origin);
    PathNode map;
    if (way != null) {
      map = follow(requireNonNull(from), way);
      entryRoute = from instanceof MapEntry ? entryRoute : Binder.routeOf(way);
    } else {
      map = tree.startAt(origin.map());
      target = from != null && run.kind(from) == Kind.OBJECT ? from : origin.map();
      entryRoute = "";
    }
    entryRoute += MessageText.key(run, entry.key());
    PathNode opened = open(map);
    if (!(opened.seen instanceof Map<?, ?> held)) {
      throw new PlanningError(Code.INVALID_PLAN, "the entry's map is no longer there", null);
    }
    return tree.child(opened, parts.entry(opened.declaredType(run), held, entry.hostKey()));
  }

  /** The object or map at which the walks from this item start. */
  static Object startOf(Run run, Object item) {
    MapEntry.Origin origin = item instanceof MapEntry entry ? entry.origin() : null;
    if (origin == null) {
      return item;
    }
    return wayToMap(run, origin) == null
        ? origin.map()
        : startOf(run, requireNonNull(origin.item()));
  }

  /** The path from the item that an entry's map was read from; null if no write can take it. */
  private static @Nullable List<Segment> wayToMap(Run run, MapEntry.Origin origin) {
    Object from = origin.item();
    return from != null
            && Targets.canSet(run, from)
            && origin.via() instanceof Expr.Path via
            && isPlain(via)
        ? via.segments()
        : null;
  }

  private static boolean isPlain(Expr.Path path) {
    return path.on() == null && path.segments().stream().noneMatch(Segment.Meta.class::isInstance);
  }

  private PathNode open(PathNode node) throws Throwable {
    requireValue(node);
    return node.location == null ? node : tree.open(node);
  }

  private void requireValue(PathNode node) {
    if (node.seen == Intake.SECRET) {
      throw Permissions.secret();
    } else if (node.seen instanceof ErrorValue error) {
      throw new PlanningError(
          error.code(), "a value along the path is " + MessageText.value(run, error), null);
    } else if (node.seen == null) {
      throw new PlanningError(
          Code.INVALID_PLAN,
          "the value that should hold it is null",
          "assign that value as a whole, or leave such targets out with `where … != null`");
    }
  }

  private PathNode step(PathNode from, Segment segment, boolean first) throws Throwable {
    requireValue(from);
    PathNode holder = tree.content(from);
    TypeModel model = run.model(requireNonNull(holder.seen));
    MemberSlot member = segment instanceof Segment.Member name ? member(holder, model, name) : null;
    if (member != null && member.rebuildsOwner) {
      return tree.child(tree.openCopy(holder), member);
    }
    PathNode node = open(from);
    if (model.kind() == Kind.OBJECT) {
      owner = node.seen;
    }
    Slot slot = member;
    VirtualMap<?> fallback = slot == null ? model.members().fallback() : null;
    if (fallback != null && segment instanceof Segment.Member) {
      var map = new MemberSlot(run.host(), model, fallback.member(), Object.class, false);
      return step(tree.child(node, map), segment, true);
    } else if (slot == null
        && (model.kind().isCollection() || !(segment instanceof Segment.Member))) {
      slot = parts.find(node, segment, first);
    } else if (slot == null) {
      throw unknownMember(model, ((Segment.Member) segment).name(), first && entryRoute == null);
    }
    return tree.child(node, slot);
  }

  private @Nullable MemberSlot member(PathNode node, TypeModel model, Segment.Member name) {
    boolean held = node.location != null;
    Type declared = held ? node.declaredType(run) : Erasure.itemType(run, model.type());
    Map<TypeModel, MemberSlot> byType =
        model.type().getTypeParameters().length > 0
            ? new HashMap<>()
            : (held ? heldMembers : members).computeIfAbsent(name, first -> new HashMap<>());
    MemberSlot slot = byType.get(model);
    Member member = slot != null ? null : model.members().find(name.name());
    if (member != null) {
      slot = new MemberSlot(run.host(), model, member, declared, held);
      byType.put(model, slot);
    }
    return slot;
  }

  private PlanningError unknownMember(TypeModel model, String name, boolean ofTarget) {
    if (model.kind() == Kind.STRING && name.equalsIgnoreCase("length")) {
      return PartFinder.sizeIsReadOnly();
    }
    var error =
        new PlanningError(
            Code.UNKNOWN_MEMBER,
            model.name() + " has no member '" + name + "'",
            new MemberHints(run, pipeline.knownTypes()).on(name, List.of(model)));
    error.absentMember = ofTarget ? name : null;
    return error;
  }
}
