package org.rql4j.internal.library;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.rql4j.adapter.TypeAdapter;
import org.rql4j.internal.data.Json;
import org.rql4j.internal.type.Generics;

/** Records whose fields only their schema knows. They read as JSON objects do. */
final class Records extends View {
  private Records(Class<?> type, Function<Object, @Nullable Object> view) {
    super(type, Json.class, view);
  }

  @Override
  public boolean holdsRecords() {
    return true;
  }

  static TypeAdapter<?> of(Class<?> type, Function<Object, @Nullable Object> view) {
    return new Records(type, view);
  }

  static TypeAdapter<?> avro(Class<?> type) {
    var schema = new LibraryMethod(type, "getSchema");
    Class<?> schemaType = Generics.raw(schema.resultType());
    var fields = new LibraryMethod(schemaType, "getFields");
    var field = new LibraryMethod(schemaType, "getField", String.class);
    var name = new LibraryMethod(Generics.raw(field.resultType()), "name");
    var get = new LibraryMethod(type, "get", String.class);
    return new Records(
        type,
        record -> {
          Object own = schema.call(record);
          List<?> all = fields.call(own);
          return ReadOnlyMap.ofKeys(
              all::size,
              () -> Sets.mapped(all.iterator(), name::call),
              key -> key instanceof String && field.call(own, key) != null,
              key -> get.call(record, key));
        });
  }

  /** A protobuf message without a generated class. A field that is not set is left out. */
  static TypeAdapter<?> protobuf(Class<?> type) {
    var descriptor = new LibraryMethod(type, "getDescriptorForType");
    var fields = new LibraryMethod(Generics.raw(descriptor.resultType()), "getFields");
    Class<?> fieldType = Generics.raw(Generics.elementType(fields.resultType()));
    var name = new LibraryMethod(fieldType, "getJsonName");
    var hasPresence = new LibraryMethod(fieldType, "hasPresence");
    var isMap = new LibraryMethod(fieldType, "isMapField");
    var kind = new LibraryMethod(fieldType, "getType");
    var has = new LibraryMethod(type, "hasField", fieldType);
    var get = new LibraryMethod(type, "getField", fieldType);
    return new Records(
        type,
        message -> {
          var values = new LinkedHashMap<String, @Nullable Object>();
          for (Object field : fields.<List<?>>call(descriptor.call(message))) {
            if (!hasPresence.<Boolean>call(field) || has.<Boolean>call(message, field)) {
              Object value = get.call(message, field);
              if (isMap.<Boolean>call(field)) {
                var map = new LinkedHashMap<@Nullable Object, @Nullable Object>();
                for (Object entry : (List<?>) value) {
                  List<?> halves = fields.call(descriptor.call(entry));
                  map.put(get.call(entry, halves.get(0)), get.call(entry, halves.get(1)));
                }
                value = map;
              }
              values.put(
                  name.call(field),
                  Messages.isUnsigned(kind.call(field)) ? Messages.unsigned(value) : value);
            }
          }
          return values;
        });
  }
}
