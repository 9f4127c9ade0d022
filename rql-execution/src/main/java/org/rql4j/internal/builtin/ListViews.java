package org.rql4j.internal.builtin;

import java.util.AbstractCollection;
import java.util.BitSet;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.rql4j.adapter.TypeAdapter;
import org.rql4j.internal.library.Indexed;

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
