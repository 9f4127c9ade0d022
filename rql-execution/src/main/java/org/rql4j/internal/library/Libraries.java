package org.rql4j.internal.library;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rql4j.access.AccessPolicy;
import org.rql4j.adapter.AdapterFactory;
import org.rql4j.adapter.Nature;
import org.rql4j.adapter.TypeAdapter;
import org.rql4j.internal.type.Annotations;
import org.rql4j.internal.type.TypeModels;

/**
 * Finds the adapter for a library's type. Each family has its own class, so none is loaded until a
 * query meets such a type. For the same reason this class holds no lambda.
 */
public final class Libraries implements AdapterFactory {
  private static final List<String> PRIMITIVE_COLLECTIONS =
      List.of(
          "org.eclipse.collections.",
          "gnu.trove.",
          "com.carrotsearch.hppc.",
          "com.google.common.primitives.");

  private final AccessPolicy policy;

  public Libraries(AccessPolicy policy) {
    this.policy = policy;
  }

  @Override
  public @Nullable TypeAdapter<?> adapterFor(Class<?> type) {
    return switch (type.getName()) {
      case "com.fasterxml.jackson.databind.JsonNode", "tools.jackson.databind.JsonNode" ->
          JacksonTrees.of(type);
      case "com.google.gson.JsonElement" -> GsonTrees.of(type);
      case "com.google.gson.internal.LazilyParsedNumber" -> Holders.numberText(type);
      case "com.google.common.base.Optional" -> Holders.optional(type, "isPresent", "fromNullable");
      case "io.vavr.control.Option" -> Holders.optional(type, "isDefined", "of");
      case "scala.Option" -> Holders.optional(type, "isDefined", "apply");
      case "io.vavr.Lazy" -> Holders.lazy(type, "isEvaluated", "get");
      case "kotlin.Lazy" -> Holders.lazy(type, "isInitialized", "getValue");
      case "com.google.common.primitives.UnsignedInteger",
          "com.google.common.primitives.UnsignedLong" ->
          Holders.reading(type, "bigIntegerValue");
      case "com.google.common.util.concurrent.AtomicDouble" -> Holders.reading(type, "get");
      case "scala.math.BigDecimal" -> Holders.reading(type, "bigDecimal");
      case "scala.math.BigInt" -> Holders.reading(type, "bigInteger");
      case "io.vavr.collection.CharSeq", "org.apache.avro.generic.GenericData$EnumSymbol" ->
          Holders.reading(type, "toString");
      case "org.apache.avro.generic.GenericData$Fixed" -> Holders.reading(type, "bytes");
      case "com.google.protobuf.ByteString" -> Holders.reading(type, "toByteArray");
      case "com.google.protobuf.Descriptors$EnumValueDescriptor" ->
          Holders.reading(type, "getName");
      case "com.google.common.collect.Multimap", "org.apache.commons.collections4.MultiValuedMap" ->
          MultiMaps.multimap(type);
      case "com.google.common.collect.Table" -> MultiMaps.table(type);
      case "com.google.common.cache.Cache",
          "com.github.benmanes.caffeine.cache.Cache",
          "com.github.benmanes.caffeine.cache.AsyncCache" ->
          Caches.of(type);
      case "io.vavr.collection.Map", "scala.collection.Map" -> FunctionalCollections.map(type);
      case "io.vavr.collection.Traversable", "scala.collection.Iterable" ->
          FunctionalCollections.list(type);
      case "kotlin.ranges.IntProgression",
          "kotlin.ranges.LongProgression",
          "kotlin.ranges.CharProgression" ->
          Holders.withNature(type, Nature.LIST);
      // These look like lists, but reading one would wait, use it up or hide its other case.
      case "io.vavr.concurrent.Future",
          "scala.concurrent.Future",
          "scala.collection.Iterator",
          "kotlin.sequences.Sequence",
          "io.vavr.control.Try",
          "io.vavr.control.Either",
          "io.vavr.control.Validation" ->
          Holders.withNature(type, Nature.OPAQUE);
      case "org.apache.avro.generic.GenericData$Record" -> Records.avro(type);
      case "com.google.protobuf.DynamicMessage", "com.google.protobuf.DynamicMessage$Builder" ->
          Records.protobuf(type);
      case "com.google.protobuf.MessageLite", "com.google.protobuf.MessageLite$Builder" ->
          Messages.of(type, policy);
      case "org.joda.money.Money", "org.joda.money.BigMoney" -> MoneyAdapter.of(type);
      case "org.springframework.aop.SpringProxy" -> SpringProxies.of(type, policy);
      case "org.hibernate.proxy.HibernateProxy" -> Entities.proxy(type);
      case "org.hibernate.collection.spi.PersistentCollection" -> Entities.collection(type);
      case "org.w3c.dom.Node", "org.w3c.dom.NodeList" -> Dom.of(type);
      case "java.util.Properties" -> PropertiesAdapter.create();
      default -> TypeModels.isJdk(type) ? null : byFamily(type);
    };
  }

  private static @Nullable TypeAdapter<?> byFamily(Class<?> type) {
    String name = type.getName();
    if (name.startsWith("com.google.protobuf.")) {
      return WellKnownMessages.of(type);
    }
    for (String prefix : PRIMITIVE_COLLECTIONS) {
      if (name.startsWith(prefix)) {
        return PrimitiveCollections.of(type);
      }
    }
    if (Annotations.find(type, "kotlin.jvm.JvmInline") != null) {
      return KotlinValues.of(type);
    } else if (isPersistent(type, "Entity")) {
      return Entities.entity(type);
    }
    return isPersistent(type, "Embeddable") ? Entities.embeddable(type) : null;
  }

  private static boolean isPersistent(Class<?> type, String annotation) {
    return Annotations.find(type, "jakarta.persistence." + annotation) != null
        || Annotations.find(type, "javax.persistence." + annotation) != null;
  }

  /** The class as the target of an adapter that handles its instances as plain objects. */
  @SuppressWarnings("unchecked") // An adapter is only ever handed instances of its target.
  static Class<Object> erased(Class<?> type) {
    return (Class<Object>) type;
  }
}
