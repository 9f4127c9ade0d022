package org.rql4j.libraries;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.collect.ImmutableList;
import com.google.gson.Gson;
import com.google.protobuf.DynamicMessage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.avro.Schema;
import org.apache.avro.generic.GenericData;
import org.apache.avro.util.Utf8;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.rql4j.libraries.proto.ProtoParcel;
import org.rql4j.libraries.proto.ProtoTown;

/** The same data, as each library holds it, gives the answers that plain Java computes. */
class ModelsTest {
  record Destination(String city, int zip) {}

  record Parcel(String label, int weight, Destination to, List<Parcel> inside) {
    Stream<Parcel> all() {
      return Stream.concat(Stream.of(this), inside.stream().flatMap(Parcel::all));
    }
  }

  private static final Random RANDOM = new Random(12);
  private static final List<Parcel> PARCELS = parcels("p", 30, 2);
  private static final Schema AVRO =
      new Schema.Parser()
          .parse(
              """
      {"type": "record", "name": "Parcel", "fields": [
        {"name": "label", "type": "string"}, {"name": "weight", "type": "int"},
        {"name": "to", "type": {"type": "record", "name": "Town", "fields": [{"name": "city", "type": "string"}, {"name": "zip", "type": "int"}]}},
        {"name": "inside", "type": {"type": "array", "items": "Parcel"}}]}
      """);

  private static List<Parcel> parcels(String prefix, int count, int depth) {
    return IntStream.range(0, count)
        .mapToObj(
            i ->
                new Parcel(
                    prefix + i,
                    1 + RANDOM.nextInt(40),
                    new Destination(
                        List.of("Oslo", "Bern", "Riga").get(RANDOM.nextInt(3)),
                        1 + RANDOM.nextInt(2)),
                    parcels(prefix + i + "x", depth == 0 ? 0 : RANDOM.nextInt(3), depth - 1)))
        .toList();
  }

  private static <T> List<T> each(List<Parcel> parcels, Function<Parcel, T> maker) {
    return parcels.stream().map(maker).toList();
  }

  private static KotlinParcel kotlin(Parcel p) {
    return new KotlinParcel(
        p.label, p.weight, new Town(p.to.city, p.to.zip), each(p.inside, ModelsTest::kotlin));
  }

  private static Models.LombokParcel lombok(Parcel p) {
    return new Models.LombokParcel(
        p.label,
        p.weight,
        new Models.LombokTown(p.to.city, p.to.zip),
        each(p.inside, ModelsTest::lombok));
  }

  private static Models.AutoParcel autoValue(Parcel p) {
    return Models.autoParcel(
        p.label,
        p.weight,
        Models.autoTown(p.to.city, p.to.zip),
        each(p.inside, ModelsTest::autoValue));
  }

  private static Models.Crate immutables(Parcel p) {
    return ImmutableCrate.builder()
        .label(p.label)
        .weight(p.weight)
        .to(ImmutablePlace.builder().city(p.to.city).zip(p.to.zip).build())
        .inside(each(p.inside, ModelsTest::immutables))
        .build();
  }

  private static ProtoParcel protobuf(Parcel p) {
    return ProtoParcel.newBuilder()
        .setLabel(p.label)
        .setWeight(p.weight)
        .setTo(ProtoTown.newBuilder().setCity(p.to.city).setZip(p.to.zip))
        .addAllInside(each(p.inside, ModelsTest::protobuf))
        .build();
  }

  private static Object dynamic(Parcel p) {
    try {
      return DynamicMessage.parseFrom(ProtoParcel.getDescriptor(), protobuf(p).toByteArray());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Object avro(Parcel p) {
    var to = new GenericData.Record(AVRO.getField("to").schema());
    to.put("city", new Utf8(p.to.city));
    to.put("zip", p.to.zip);
    var parcel = new GenericData.Record(AVRO);
    parcel.put("label", new Utf8(p.label));
    parcel.put("weight", p.weight);
    parcel.put("to", to);
    parcel.put(
        "inside",
        new GenericData.Array<>(
            AVRO.getField("inside").schema(), each(p.inside, ModelsTest::avro)));
    return parcel;
  }

  static Stream<Named<Object>> libraries() {
    return Stream.of(
        Named.of("Kotlin", each(PARCELS, ModelsTest::kotlin)),
        Named.of("Lombok", each(PARCELS, ModelsTest::lombok)),
        Named.of("AutoValue", each(PARCELS, ModelsTest::autoValue)),
        Named.of("Immutables", each(PARCELS, ModelsTest::immutables)),
        Named.of("protobuf", each(PARCELS, ModelsTest::protobuf)),
        Named.of("dynamic protobuf", each(PARCELS, ModelsTest::dynamic)),
        Named.of("Avro", each(PARCELS, ModelsTest::avro)),
        Named.of("Jackson 2", new ObjectMapper().valueToTree(PARCELS)),
        Named.of("Jackson 3", new tools.jackson.databind.ObjectMapper().valueToTree(PARCELS)),
        Named.of("Gson", new Gson().toJsonTree(PARCELS)),
        Named.of("Guava", ImmutableList.copyOf(PARCELS)),
        Named.of("Vavr", io.vavr.collection.List.ofAll(PARCELS)),
        Named.of("Scala", scala.jdk.javaapi.CollectionConverters.asScala(PARCELS).toList()),
        Named.of(
            "Eclipse Collections",
            org.eclipse.collections.api.factory.Lists.immutable.ofAll(PARCELS)));
  }

  @ParameterizedTest
  @MethodSource("libraries")
  void readsFiltersGroupsSortsAndWalksAsJavaDoes(Object source) {
    Engines xs = Engines.over(source);
    assertThat(xs.rows("xs | select label weight to.city inside.count"))
        .isEqualTo(
            each(PARCELS, p -> p.label + "|" + p.weight + "|" + p.to.city + "|" + p.inside.size()));
    assertThat(xs.rows("xs | where weight > 20 and to.city != 'Oslo' | get label"))
        .isEqualTo(
            PARCELS.stream()
                .filter(p -> p.weight > 20 && !p.to.city.equals("Oslo"))
                .map(Parcel::label)
                .toList());
    assertThat(xs.rows("xs | group-by to | select key.city key.zip count"))
        .isEqualTo(
            PARCELS.stream()
                .collect(
                    Collectors.groupingBy(Parcel::to, LinkedHashMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .map(e -> e.getKey().city + "|" + e.getKey().zip + "|" + e.getValue())
                .toList());
    assertThat(xs.rows("xs | sort to.city, weight desc | get label"))
        .isEqualTo(
            PARCELS.stream()
                .sorted(Comparator.comparing((Parcel p) -> p.to.city).thenComparing(p -> -p.weight))
                .map(Parcel::label)
                .toList());
    String total = "" + PARCELS.stream().flatMap(Parcel::all).mapToInt(Parcel::weight).sum();
    assertThat(xs.table("xs | recurse | sum weight")).isEqualTo(total);
    assertThat(xs.table("xs | recurse inside | sum weight")).isEqualTo(total);
    assertThat(xs.table("xs | sum inside.sum(weight)"))
        .isEqualTo(
            "" + PARCELS.stream().flatMap(p -> p.inside.stream()).mapToInt(Parcel::weight).sum());
  }

  @ParameterizedTest
  @MethodSource("libraries")
  void describesAndShowsTheDataAndNothingElse(Object source) {
    Engines xs = Engines.over(source);
    assertThat(xs.table("xs | describe"))
        .containsPattern("\\{label string, weight int, to \\w+, inside [\\w<>]+}|weight number");
    assertThat(xs.engine().execute("xs | describe").types().get(0).members())
        .extracting(member -> member.name())
        .containsExactly("label", "weight", "to", "inside");
    Parcel first = PARCELS.get(0);
    assertThat(xs.row("xs | first"))
        .startsWith(
            "{label:%s,weight:%s,to:{city:%s,zip:%s},inside:"
                .formatted(first.label, first.weight, first.to.city, first.to.zip));
    assertThat(xs.engine().schema()).hasSizeLessThan(700);
  }
}
