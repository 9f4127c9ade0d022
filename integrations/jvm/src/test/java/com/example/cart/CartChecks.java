package com.example.cart;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Disabled;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests for the source to find. The name keeps the build from running them. */
public class CartChecks {
  public static final AtomicInteger RUNS = new AtomicInteger();

  @BeforeEach
  void count() {
    RUNS.incrementAndGet();
  }

  @Test
  @Tag("fast")
  void addsUp() {
    assertThat(List.of(1, 2)).hasSize(2);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 0})
  void splits(int ways) {
    assertThat(12 / ways).isPositive();
  }

  @Test
  @Disabled("no tax yet")
  void taxes() {
    throw new UnsupportedOperationException();
  }
}
