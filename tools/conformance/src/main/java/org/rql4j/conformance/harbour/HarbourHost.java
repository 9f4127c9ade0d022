package org.rql4j.conformance.harbour;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.rql4j.Engine;
import org.rql4j.module.HostFunction;
import org.rql4j.module.HostStage;
import org.rql4j.module.Source;

/** Sets an engine up for this project's golden vectors. */
public final class HarbourHost {
  private HarbourHost() {}

  /** Adds a new harbour and the Java samples and, if asked, the buoys with their adapters. */
  public static void install(Engine.Builder builder, boolean adapted) {
    var port = new Harbour();
    var visitors = List.of(new Ship.Sailor(14, "Dee", Ship.Duty.DECK_WATCH, 41));
    var members = new MemberSamples();
    var values = new ValueSamples();
    builder
        .source("ships", () -> port.ships)
        .source(Source.of("port", () -> port).ofType(port.getClass()))
        .source("port.visitors", () -> visitors)
        .source("members", () -> members)
        .source("values", () -> values)
        .function(
            HostFunction.of("port.find", call -> port.find(call.get("name")))
                .parameter("name", String.class))
        .function(
            HostFunction.of(
                "port.fail",
                call -> {
                  throw new IllegalStateException("the office is shut");
                }))
        .module(
            context ->
                context.addTypes(Ship.Ferry.class).addStage("port.twice", HarbourHost::twice));
    if (adapted) {
      builder.module(new BuoyModule());
    }
  }

  private static HostStage.Step twice(
      List<HostStage.Operand> operands, Map<String, HostStage.Operand> options) {
    return (item, downstream) -> Stream.of(item, item).allMatch(downstream::push);
  }
}
