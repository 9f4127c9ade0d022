package org.rql4j.internal.mutate;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Type;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.coerce.Erasure;
import org.rql4j.internal.coerce.Shown;
import org.rql4j.internal.data.Kind;
import org.rql4j.internal.data.MapEntry;
import org.rql4j.internal.data.ObjectLiteral;
import org.rql4j.internal.expr.Binder;
import org.rql4j.internal.hint.MemberHints;
import org.rql4j.internal.run.Intake;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.stage.Pipeline;
import org.rql4j.internal.type.Member;
import org.rql4j.internal.type.TypeModel;
import org.rql4j.internal.type.VirtualMap;
import org.rql4j.plan.Expr;
import org.rql4j.plan.Segment;
import org.rql4j.result.Code;
import org.rql4j.result.ErrorValue;

/** Walks the path of an assignment from an item to its site. */
final class Paths {
  private final Run run;
  private final Pipeline pipeline;
  private final Sites sites;
  private final PartFinder parts;
  private final IdentityHashMap<Segment, Map<TypeModel, MemberSlot>> members =
      new IdentityHashMap<>();

  private final IdentityHashMap<Segment, Map<TypeModel, MemberSlot>> heldMembers =
      new IdentityHashMap<>();
  private @Nullable Object target;
  private @Nullable Object owner;

  /** The way to the entry that the walk began at; null if the item is no entry. */
  private @Nullable String entryRoute;

  Paths(Pipeline pipeline, Sites sites) {
    this.run = pipeline.binder().run();
    this.pipeline = pipeline;
    this.sites = sites;
    this.parts = new PartFinder(run);
  }

  /** The site of the value that the path names. It throws an {@link Obstacle} if there is none. */
  Site walk(Object item, List<Segment> segments) throws Throwable {
    entryRoute = null;
    owner = null;
    Site site = follow(item, segments);
    if (site.location == null) {
      throw new Obstacle(
          Code.INVALID_PLAN, "the item itself cannot be replaced", "name a member: `set name = …`");
    }
    return sites.content(site);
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

  private Site follow(Object item, List<Segment> segments) throws Throwable {
    Site site;
    List<Segment> rest = segments;
    if (item instanceof MapEntry entry) {
      if (startsWith(segments, "key")) {
        throw new Obstacle(Code.READONLY_MEMBER, "an entry keeps its key", "set `value` instead");
      }
      rest = startsWith(segments, "value") ? segments.subList(1, segments.size()) : segments;
      site = siteOf(entry);
      entryRoute += Binder.routeOf(rest);
    } else {
      target = item;
      site = sites.startAt(item);
    }
    for (int i = 0; i < rest.size(); i++) {
      site = step(site, rest.get(i), i == 0);
    }
    return site;
  }

  private static boolean startsWith(List<Segment> segments, String name) {
    return !segments.isEmpty()
        && segments.get(0) instanceof Segment.Member first
        && first.name().equalsIgnoreCase(name);
  }

  private Site siteOf(MapEntry entry) throws Throwable {
    MapEntry.Origin origin = entry.origin();
    if (origin == null || origin.map() instanceof ObjectLiteral) {
      throw new Obstacle(
          Code.INVALID_PLAN,
          "this entry is a copy that belongs to no map",
          "stream the map's own entries: `… | get member | set value = …`");
    }
    Object from = origin.item();
    List<Segment> way = wayToMap(run, origin);
    Site map;
    if (way != null) {
      map = follow(requireNonNull(from), way);
      entryRoute = from instanceof MapEntry ? entryRoute : Binder.routeOf(way);
    } else {
      map = sites.startAt(origin.map());
      target = from != null && run.kind(from) == Kind.OBJECT ? from : origin.map();
      entryRoute = "";
    }
    entryRoute += Shown.key(run, entry.key());
    Site opened = open(map);
    if (!(opened.seen instanceof Map<?, ?> held)) {
      throw new Obstacle(Code.INVALID_PLAN, "the entry's map is no longer there", null);
    }
    return sites.child(opened, parts.entry(opened.declaredType(run), held, entry.hostKey()));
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

  private Site open(Site site) throws Throwable {
    requireValue(site);
    return site.location == null ? site : sites.open(site);
  }

  private void requireValue(Site site) {
    if (site.seen == Intake.SECRET) {
      throw Permissions.secret();
    } else if (site.seen instanceof ErrorValue error) {
      throw new Obstacle(error.code(), "a value on the way is " + Shown.value(run, error), null);
    } else if (site.seen == null) {
      throw new Obstacle(
          Code.INVALID_PLAN,
          "the value that should hold it is null",
          "assign that value as a whole, or leave such targets out with `where … != null`");
    }
  }

  private Site step(Site from, Segment segment, boolean first) throws Throwable {
    requireValue(from);
    Site holder = sites.content(from);
    TypeModel model = run.model(requireNonNull(holder.seen));
    MemberSlot member = segment instanceof Segment.Member name ? member(holder, model, name) : null;
    if (member != null && member.rebuildsOwner) {
      return sites.child(sites.openCopy(holder), member);
    }
    Site site = open(from);
    if (model.kind() == Kind.OBJECT) {
      owner = site.seen;
    }
    Slot slot = member;
    VirtualMap<?> fallback = slot == null ? model.members().fallback() : null;
    if (fallback != null && segment instanceof Segment.Member) {
      var map = new MemberSlot(run.host(), model, fallback.member(), Object.class, false);
      return step(sites.child(site, map), segment, true);
    } else if (slot == null
        && (model.kind().isCollection() || !(segment instanceof Segment.Member))) {
      slot = parts.find(site, segment, first);
    } else if (slot == null) {
      throw unknownMember(model, ((Segment.Member) segment).name(), first && entryRoute == null);
    }
    return sites.child(site, slot);
  }

  private @Nullable MemberSlot member(Site site, TypeModel model, Segment.Member name) {
    boolean held = site.location != null;
    Type declared = held ? site.declaredType(run) : Erasure.itemType(run, model.type());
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

  private Obstacle unknownMember(TypeModel model, String name, boolean ofTarget) {
    if (model.kind() == Kind.STRING && name.equalsIgnoreCase("length")) {
      return PartFinder.sizeIsReadOnly();
    }
    var obstacle =
        new Obstacle(
            Code.UNKNOWN_MEMBER,
            model.name() + " has no member '" + name + "'",
            new MemberHints(run, pipeline.knownTypes()).on(name, List.of(model)));
    obstacle.absentMember = ofTarget ? name : null;
    return obstacle;
  }
}
