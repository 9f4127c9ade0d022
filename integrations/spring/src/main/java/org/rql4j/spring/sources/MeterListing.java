package org.rql4j.spring.sources;

import io.micrometer.core.instrument.Measurement;
import io.micrometer.core.instrument.Meter;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Statistic;
import io.micrometer.core.instrument.composite.CompositeMeterRegistry;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.rql4j.adapter.MemberTable;
import org.rql4j.adapter.TypeRef;

/** The source {@code meters}, over Micrometer's registries. */
final class MeterListing extends Listing<MeterListing.Item> {
  private final Singletons singletons;

  record Item(Meter meter) {
    @Nullable Double measure(Statistic... statistics) {
      for (Measurement each : meter.measure()) {
        if (List.of(statistics).contains(each.getStatistic())) {
          double value = each.getValue();
          return Double.isNaN(value) ? null : value;
        }
      }
      return null;
    }

    Map<String, String> tags() {
      var tags = new LinkedHashMap<String, String>();
      meter.getId().getTags().forEach(tag -> tags.put(tag.getKey(), tag.getValue()));
      return Collections.unmodifiableMap(tags);
    }
  }

  MeterListing(Singletons singletons) {
    super(Item.class, "meters", "Metric", "the metrics, one item for each name and set of tags");
    this.singletons = singletons;
  }

  @Override
  List<Item> items() {
    // A composite registry repeats the meters of its parts, which know their own units.
    var byId = new LinkedHashMap<Meter.Id, Item>();
    singletons.ofType(MeterRegistry.class).values().stream()
        .sorted(Comparator.comparing(registry -> registry instanceof CompositeMeterRegistry))
        .flatMap(registry -> registry.getMeters().stream())
        .forEach(meter -> byId.putIfAbsent(meter.getId(), new Item(meter)));
    return byId.values().stream()
        .sorted(Comparator.comparing(item -> item.meter.getId().getName()))
        .toList();
  }

  @Override
  void addMembers(MemberTable<Item> members) {
    members.add("name", String.class, item -> item.meter.getId().getName());
    members.add("tags", new TypeRef<Map<String, String>>() {}, Item::tags);
    members.add("type", String.class, item -> item.meter.getId().getType().name());
    members.add("unit", String.class, item -> item.meter.getId().getBaseUnit());
    members
        .add(
            "value",
            Double.class,
            item -> item.measure(Statistic.VALUE, Statistic.COUNT, Statistic.ACTIVE_TASKS))
        .describe("a gauge's value, or else the count");
    members.add(
        "count", Double.class, item -> item.measure(Statistic.COUNT, Statistic.ACTIVE_TASKS));
    members.add(
        "total",
        Double.class,
        item -> item.measure(Statistic.TOTAL, Statistic.TOTAL_TIME, Statistic.DURATION));
    members.add("max", Double.class, item -> item.measure(Statistic.MAX));
    // A gauge is anybody's code.
    members.explicitOnly("value", "count", "total", "max");
  }
}
