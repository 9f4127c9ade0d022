package org.rql4j.libraries;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.protobuf.ByteString;
import com.google.protobuf.StringValue;
import com.google.protobuf.Struct;
import com.google.protobuf.Timestamp;
import com.google.protobuf.Value;
import org.junit.jupiter.api.Test;
import org.rql4j.Engine;
import org.rql4j.access.AccessPolicy;
import org.rql4j.libraries.proto.Invoice;

class ProtobufTest {
  private final Invoice full =
      Invoice.newBuilder()
          .setId(1)
          .setDiscount(0)
          .setState(Invoice.State.STATE_SENT)
          .setSentAt(Timestamp.newBuilder().setSeconds(1_800_000_000))
          .setGrace(com.google.protobuf.Duration.newBuilder().setSeconds(90))
          .addTags("a")
          .putStock("count", 7)
          .setUnits(-1)
          .setSerial(-1)
          .setIban("NO1")
          .setNote(StringValue.of("paid"))
          .setExtra(
              Struct.newBuilder().putFields("size", Value.newBuilder().setNumberValue(2).build()))
          .setPassword("hunter2")
          .setStamp(ByteString.copyFrom(new byte[] {1, 2}))
          .addTrail(Invoice.State.STATE_SENT)
          .build();
  private final Engines xs =
      Engines.of(
          full,
          Invoice.newBuilder().setId(2).setSentAt(Timestamp.newBuilder().setSeconds(5)).build());

  @Test
  void aFieldThatIsNotSetIsNotThere() {
    assertThat(
            xs.rows("xs | select has(discount) discount has(iban) has(counter) counter.city note"))
        .containsExactly("true|0|true|false|null|paid", "false|null|false|false|null|null");
    assertThat(xs.rows("xs | where discount is null | get id")).containsExactly("2");
  }

  @Test
  void fieldsHaveTheTypesThatTheyStandFor() {
    assertThat(
            xs.row(
                "xs | where state == 'sent' | select $ref sentAt grace tags stock.count units serial extra.size stamp trail"))
        .isEqualTo(
            "Invoice#1|2027-01-15T08:00:00Z|PT1M30S|[a]|7|4294967295|18446744073709551615|2|[1,2]|[STATE_SENT]");
    assertThat(xs.rows("xs | sort sentAt | get id")).containsExactly("2", "1");
    assertThat(xs.rows("xs | where sentAt > '2020-01-01' | get id")).containsExactly("1");
  }

  @Test
  void nothingOfTheRuntimeShows() {
    assertThat(xs.engine().execute("xs | describe").types().get(0).members())
        .extracting(member -> member.name())
        .containsExactlyElementsOf(
            Invoice.getDescriptor().getFields().stream()
                .map(field -> field.getJsonName())
                .toList());
    assertThat(xs.engine().schema()).hasSizeLessThan(900);
    assertThat(xs.table("xs | select password passwordBytes allFields"))
        .doesNotContain("hunter2", "104")
        .contains("no member 'allFields'");
  }

  @Test
  void aPolicyThatIsNarrowedToOtherPackagesKeepsAMessageClosed() {
    Engine narrow =
        Engine.builder().source("xs", () -> full).access(AccessPolicy.packages("com.shop")).build();
    assertThat(narrow.execute("xs | get iban").items()).isEmpty();
  }

  @Test
  void aBuilderHasTheSameFieldsAndTakesWrites() {
    Invoice.Builder builder = Invoice.newBuilder().setId(3).setPassword("hunter2");
    Engines builders = Engines.of(builder);
    assertThat(builders.table("xs | select has(discount) allFields"))
        .contains("false|null")
        .doesNotContain("hunter2");
    assertThat(builders.change("xs | set discount = 5")).endsWith("discount|null|5");
    assertThat(builder.getDiscount()).isEqualTo(5);
    assertThat(builders.engine().history().undo().ok()).isTrue();
    assertThat(builder.hasDiscount()).isFalse();
  }
}
