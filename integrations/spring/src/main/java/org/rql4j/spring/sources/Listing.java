package org.rql4j.spring.sources;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.rql4j.adapter.MemberTable;
import org.rql4j.adapter.Nature;
import org.rql4j.adapter.TypeAdapter;
import org.rql4j.adapter.TypeRef;
import org.rql4j.module.ModuleContext;
import org.rql4j.module.Source;
import org.rql4j.result.Code;
import org.rql4j.result.ErrorValue;

/**
 * One of the operator's sources, with the adapter for its items. An item shows only the members
 * that the listing adds, so no query gets from it to the library's own objects.
 */
abstract class Listing<T> extends TypeAdapter<T> {
  static final TypeRef<List<String>> TEXTS = new TypeRef<>() {};
  static final ErrorValue MASKED = new ErrorValue(Code.PERMISSION_DENIED, "a masked secret");

  private final Class<T> type;
  private final String source;
  private final String typeName;
  private final String description;
  private Map<T, T> known = Map.of();

  Listing(Class<T> type, String source, String typeName, String description) {
    super(type);
    this.type = type;
    this.source = source;
    this.typeName = typeName;
    this.description = description;
  }

  /** The items as they are now. */
  abstract List<T> items();

  void addTo(ModuleContext context) {
    context
        .addSource(Source.of(source, this::items).listOf(type).describe(description))
        .addAdapter(this)
        .nameType(type, typeName);
  }

  /** Reuses the equal items of the last call, so that a change has one target in each request. */
  final synchronized List<T> stable(List<T> items) {
    var now = new LinkedHashMap<T, T>();
    items.forEach(item -> now.put(item, known.getOrDefault(item, item)));
    known = now;
    return List.copyOf(now.values());
  }

  /** Adds the members that an item shows. */
  abstract void addMembers(MemberTable<T> members);

  @Override
  public final void members(MemberTable<T> members) {
    addMembers(members.only());
  }

  /** A plain value, which prints with its members, unless queries can change it. */
  @Override
  public Nature nature() {
    return Nature.STRUCT;
  }
}
