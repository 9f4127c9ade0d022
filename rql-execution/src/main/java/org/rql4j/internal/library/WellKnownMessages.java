package org.rql4j.internal.library;

import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import org.rql4j.adapter.TypeAdapter;
import org.rql4j.internal.data.Json;

/** Protobuf's own messages for times, single values and JSON read as what they stand for. */
final class WellKnownMessages {
  private WellKnownMessages() {}

  /** Null for any other class of the library. */
  static @Nullable TypeAdapter<?> of(Class<?> type) {
    return switch (type.getName().substring("com.google.protobuf.".length())) {
      case "Timestamp" -> time(type, Instant.class, Instant::ofEpochSecond);
      case "Duration" -> time(type, Duration.class, Duration::ofSeconds);
      case "BoolValue",
          "BytesValue",
          "DoubleValue",
          "FloatValue",
          "Int32Value",
          "Int64Value",
          "StringValue" ->
          Holders.reading(type, "getValue");
      case "UInt32Value", "UInt64Value" -> {
        var value = new LibraryMethod(type, "getValue");
        yield new Holder(type, long.class, message -> Messages.unsigned(value.call(message)));
      }
      case "ListValue" -> Holders.reading(type, "getValuesList");
      case "Struct" -> Records.of(type, new LibraryMethod(type, "getFieldsMap")::call);
      case "Value" -> json(type);
      default -> null;
    };
  }

  private static TypeAdapter<?> time(
      Class<?> type, Class<?> javaType, BiFunction<Long, Long, Object> maker) {
    var seconds = new LibraryMethod(type, "getSeconds");
    var nanos = new LibraryMethod(type, "getNanos");
    return new Holder(
        type,
        javaType,
        time -> maker.apply(seconds.call(time), nanos.<Integer>call(time).longValue()));
  }

  private static TypeAdapter<?> json(Class<?> type) {
    var kind = new LibraryMethod(type, "getKindCase");
    Map<String, LibraryMethod> getters =
        Map.of(
            "NUMBER_VALUE", new LibraryMethod(type, "getNumberValue"),
            "STRING_VALUE", new LibraryMethod(type, "getStringValue"),
            "BOOL_VALUE", new LibraryMethod(type, "getBoolValue"),
            "STRUCT_VALUE", new LibraryMethod(type, "getStructValue"),
            "LIST_VALUE", new LibraryMethod(type, "getListValue"));
    return new Holder(
        type,
        Json.class,
        value -> {
          LibraryMethod getter = getters.get(kind.<Enum<?>>call(value).name());
          return getter == null ? null : getter.call(value);
        });
  }
}
