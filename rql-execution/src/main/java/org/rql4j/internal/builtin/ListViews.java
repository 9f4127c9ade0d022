package org.rql4j.internal.builtin;

import java.util.AbstractCollection;
import java.util.AbstractList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.RandomAccess;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import org.rql4j.adapter.TypeAdapter;

/** Read-only lists over the JDK's containers that are no collections. Nothing is copied. */
final class ListViews {
  private ListViews() {}

  static TypeAdapter<?> atomicIntegerArray() {
    return JdkWrapper.<AtomicIntegerArray>readOnly(
        AtomicIntegerArray.class, List.class, array -> new Indexed(array.length(), array::get));
  }

  static TypeAdapter<?> atomicLongArray() {
    return JdkWrapper.<AtomicLongArray>readOnly(
        AtomicLongArray.class, List.class, array -> new Indexed(array.length(), array::get));
  }

  static TypeAdapter<?> atomicReferenceArray() {
    return JdkWrapper.<AtomicReferenceArray<?>>readOnly(
        AtomicReferenceArray.class, List.class, array -> new Indexed(array.length(), array::get));
  }

  static TypeAdapter<?> bitSet() {
    return JdkWrapper.<BitSet>readOnly(BitSet.class, Collection.class, SetBits::new);
  }

  private static final class Indexed extends AbstractList<@Nullable Object>
      implements RandomAccess {
    private final int size;
    private final IntFunction<@Nullable Object> element;

    Indexed(int size, IntFunction<@Nullable Object> element) {
      this.size = size;
      this.element = element;
    }

    @Override
    public @Nullable Object get(int index) {
      return element.apply(index);
    }

    @Override
    public int size() {
      return size;
    }
  }

  private static final class SetBits extends AbstractCollection<Integer> {
    private final BitSet bits;

    SetBits(BitSet bits) {
      this.bits = bits;
    }

    @Override
    public Iterator<Integer> iterator() {
      return bits.stream().iterator();
    }

    @Override
    public int size() {
      return bits.cardinality();
    }
  }
}
