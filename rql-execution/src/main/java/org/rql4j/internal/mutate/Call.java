package org.rql4j.internal.mutate;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Method;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rql4j.adapter.Invocation;
import org.rql4j.change.Change;
import org.rql4j.internal.run.RetainedSize;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.type.HostMethod;
import org.rql4j.internal.value.BoundArguments;

/** One invocation: its arguments while it is planned, and then what came of it. */
final class Call extends BoundArguments implements Invocation {
  private static final int BYTES = 300;

  final Object target;
  final String ref;
  final HostMethod method;
  final String signature;

  /** The arguments before they were converted. */
  final List<@Nullable Object> given;

  /** The position of the item that fed a call on a receiver; else -1. */
  final long item;

  @Nullable Object result;
  private @Nullable Runnable undo;
  private @Nullable Runnable redo;
  private boolean harmless;

  Call(
      Object target, String ref, Overloads.Choice choice, List<@Nullable Object> given, long item) {
    super(choice.method().parameters(), choice.values());
    this.target = target;
    this.ref = ref;
    this.method = choice.method();
    this.signature = choice.signature();
    this.given = given;
    this.item = item;
  }

  @Override
  public void undoable(Runnable undo, Runnable redo) {
    this.undo = requireNonNull(undo, "undo");
    this.redo = requireNonNull(redo, "redo");
    harmless = false;
  }

  @Override
  public void nothingToUndo() {
    harmless = undo == null;
  }

  void invoke(Run run) throws Throwable {
    Object proxy = run.host().identities().proxyOf(target);
    Method reflected = method.reflected();
    if (target.getClass().isInstance(proxy)) {
      result = method.call(proxy, this);
      return;
    }
    Method through = reflected == null ? null : Proxies.on(proxy, reflected);
    result =
        (through == null ? method : method.through(through))
            .call(through == null ? target : proxy, this);
  }

  void addSizeTo(RetainedSize size) {
    size.ignore(target);
    size.addBytes(BYTES);
    size.add(undo);
    size.add(redo);
    size.add(result);
    size.add(given);
    asList().forEach(size::add);
  }

  boolean matters() {
    return !harmless;
  }

  boolean isReversible() {
    return harmless || undo != null;
  }

  void undoOrRedo(boolean back) {
    requireNonNull(back ? undo : redo).run();
  }

  /** Such as {@code refund on Order#7}. */
  String label() {
    return label(method.name(), ref, item);
  }

  static String label(String method, String ref, long item) {
    return method + " on " + ref + (item < 0 ? "" : " for item " + item);
  }

  Change change(@Nullable Throwable thrown) {
    return new Change.Call(target, ref, method.name(), this, result, thrown);
  }
}
