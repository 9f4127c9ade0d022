package org.rql4j.parser;

import java.util.IdentityHashMap;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;
import org.rql4j.result.Span;

/** The places of a plan's nodes. Most queries never ask, so the index is built on first use. */
final class SpanTable {
  private record Entry(Object node, int start, int end, @Nullable Entry earlier) {}

  private @Nullable Entry latest;
  private volatile @Nullable IdentityHashMap<Object, Span> index;

  /** Notes that {@code node} was written from {@code first} to {@code last}, and returns it. */
  <T> T put(T node, Token first, Token last) {
    latest = new Entry(node, first.getStartIndex(), last.getStopIndex() + 1, latest);
    return node;
  }

  <T> T put(T node, ParserRuleContext rule) {
    return put(node, rule.start, rule.stop);
  }

  @Nullable Span find(Object node) {
    IdentityHashMap<Object, Span> spans = index;
    if (spans == null) {
      spans = new IdentityHashMap<>();
      for (Entry entry = latest; entry != null; entry = entry.earlier()) {
        spans.put(entry.node(), new Span(entry.start(), entry.end()));
      }
      index = spans;
    }
    return spans.get(node);
  }
}
