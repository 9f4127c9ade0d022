package org.rql4j.internal.builtin;

import static java.util.Objects.requireNonNull;

import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.atomic.DoubleAccumulator;
import java.util.concurrent.atomic.DoubleAdder;
import java.util.concurrent.atomic.LongAccumulator;
import java.util.concurrent.atomic.LongAdder;
import org.jspecify.annotations.Nullable;
import org.rql4j.adapter.TypeAdapter;

/** Atomics read as their current value. Adders and accumulators have no atomic way to be set. */
final class Atomics {
  private Atomics() {}

  static TypeAdapter<?> atomicBoolean() {
    return new JdkWrapper<AtomicBoolean>(
        AtomicBoolean.class,
        declared -> boolean.class,
        AtomicBoolean::get,
        content -> content == null ? null : new AtomicBoolean((Boolean) content),
        (atomic, content) -> atomic.set((Boolean) requireNonNull(content)));
  }

  static TypeAdapter<?> atomicInteger() {
    return new JdkWrapper<AtomicInteger>(
        AtomicInteger.class,
        declared -> int.class,
        AtomicInteger::get,
        content -> content == null ? null : new AtomicInteger((Integer) content),
        (atomic, content) -> atomic.set((Integer) requireNonNull(content)));
  }

  static TypeAdapter<?> atomicLong() {
    return new JdkWrapper<AtomicLong>(
        AtomicLong.class,
        declared -> long.class,
        AtomicLong::get,
        content -> content == null ? null : new AtomicLong((Long) content),
        (atomic, content) -> atomic.set((Long) requireNonNull(content)));
  }

  static TypeAdapter<?> atomicReference() {
    return new JdkWrapper<AtomicReference<@Nullable Object>>(
        AtomicReference.class,
        declared -> JdkWrapper.argumentOf(AtomicReference.class, declared),
        AtomicReference::get,
        content -> new AtomicReference<@Nullable Object>(content),
        AtomicReference::set);
  }

  static TypeAdapter<?> longAdder() {
    return JdkWrapper.<LongAdder>readOnly(LongAdder.class, long.class, LongAdder::sum);
  }

  static TypeAdapter<?> longAccumulator() {
    return JdkWrapper.<LongAccumulator>readOnly(
        LongAccumulator.class, long.class, LongAccumulator::get);
  }

  static TypeAdapter<?> doubleAdder() {
    return JdkWrapper.<DoubleAdder>readOnly(DoubleAdder.class, double.class, DoubleAdder::sum);
  }

  static TypeAdapter<?> doubleAccumulator() {
    return JdkWrapper.<DoubleAccumulator>readOnly(
        DoubleAccumulator.class, double.class, DoubleAccumulator::get);
  }
}
