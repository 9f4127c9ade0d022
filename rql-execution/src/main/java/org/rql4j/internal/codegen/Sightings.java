package org.rql4j.internal.codegen;

import static org.objectweb.asm.Opcodes.LASTORE;
import static org.objectweb.asm.Opcodes.LOR;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Keeps, as bits in locals, which classes the steps and type tests of a loop have met. Warnings
 * depend on that. They are reported after each batch, because a call in the loop would slow it.
 */
final class Sightings {
  private final Bytecode code;
  private final List<Word> words = new ArrayList<>();
  private @Nullable Word shared;

  /**
   * That the part at this position has met a value of this class; for a row, that it found its
   * name.
   */
  record Sighting(int part, Class<?> type) {}

  private record Word(Bytecode.Local bits, List<Sighting> byBit) {}

  Sightings(Bytecode code) {
    this.code = code;
  }

  /** Notes that the part meets this class. */
  void noteOne(Object part, Class<?> type) {
    if (shared == null || shared.byBit.size() == Long.SIZE) {
      shared = newWord();
    }
    set(shared, code.of(1L << shared.byBit.size()));
    shared.byBit.add(new Sighting(code.indexOf(part), type));
  }

  /** Notes that the part meets the one of these classes that has this bit, if any has. */
  void noteEach(Object part, List<Class<?>> classes, Operand bit) {
    Word word = newWord();
    classes.forEach(type -> word.byBit.add(new Sighting(code.indexOf(part), type)));
    set(word, bit);
  }

  private void set(Word word, Operand bit) {
    word.bits.set(code.op(LOR, word.bits, bit));
  }

  private Word newWord() {
    var word = new Word(code.local(long.class), new ArrayList<>());
    words.add(word);
    return word;
  }

  /** Writes the words to {@link GeneratedLoop#sighted}. Nothing may be noted after this. */
  void store() {
    for (int i = 0; i < words.size(); i++) {
      code.op(LASTORE, code.field("sighted", long[].class), code.of(i), words.get(i).bits).push();
    }
  }

  /** What each bit of each word stands for. */
  List<List<Sighting>> meanings() {
    return words.stream().map(word -> List.copyOf(word.byBit)).toList();
  }
}
