package org.rql4j.spring.sources;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.rql4j.access.SecretRule;
import org.rql4j.adapter.MemberTable;
import org.rql4j.adapter.TypeRef;
import org.rql4j.module.HostFunction;
import org.rql4j.module.ModuleContext;
import org.rql4j.spring.sources.Settings.Definition;
import org.rql4j.spring.sources.Settings.Property;

/** The source {@code properties}. */
final class PropertyListing extends Listing<Property> {
  private final Settings settings;
  private final SecretRule secrets;

  PropertyListing(Settings settings, SecretRule secrets) {
    super(
        Property.class,
        "properties",
        "ConfigProperty",
        "the configuration, and what overrode what");
    this.settings = settings;
    this.secrets = secrets;
  }

  @Override
  List<Property> items() {
    return settings.ofApplication();
  }

  @Override
  void addTo(ModuleContext context) {
    super.addTo(context);
    context.addFunction(
        HostFunction.of("spring.property", call -> settings.named(call.get("name")))
            .parameter("name", String.class)
            .describe("a property in any spelling, or any variable or system property; or null"));
  }

  @Override
  void addMembers(MemberTable<Property> members) {
    members.add("name", String.class, Property::name);
    members.add("value", Object.class, p -> shown(p, winner(p))).describe("as text");
    members.add("source", String.class, p -> winner(p).source().getName());
    members.add("origin", String.class, p -> winner(p).origin());
    members
        .add("overrides", new TypeRef<List<Map<String, @Nullable Object>>>() {}, this::overridden)
        .describe("the value, source and origin of each definition that lost");
  }

  private static Definition winner(Property property) {
    return property.definitions().get(0);
  }

  private List<Map<String, @Nullable Object>> overridden(Property property) {
    var losers = new ArrayList<Map<String, @Nullable Object>>();
    for (Definition each : property.definitions().subList(1, property.definitions().size())) {
      var loser = new LinkedHashMap<String, @Nullable Object>();
      loser.put("value", shown(property, each));
      loser.put("source", each.source().getName());
      loser.put("origin", each.origin());
      losers.add(Collections.unmodifiableMap(loser));
    }
    return Collections.unmodifiableList(losers);
  }

  /** What overrides a secret is one too, and so is what a secret overrides. */
  private @Nullable Object shown(Property property, Definition definition) {
    return property.definitions().stream().anyMatch(settings::isSecret)
        ? MASKED
        : secrets.redact(settings.resolved(definition));
  }
}
