package org.rql4j.internal.mutate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rql4j.change.Change;
import org.rql4j.internal.data.Kind;
import org.rql4j.internal.ref.References;
import org.rql4j.internal.run.Masking;
import org.rql4j.internal.run.RetainedSize;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.run.Thrown;
import org.rql4j.result.Code;
import org.rql4j.result.ErrorValue;
import org.rql4j.result.Payload;
import org.rql4j.result.RqlException;

/** The invocations of one {@code call}, or the undoing or redoing of them. */
final class CallBatch extends Batch {
  private static final List<String> COLUMNS = List.of("$ref", "method", "result");
  private static final int MAX_LISTED = 10;

  private enum Mode {
    INVOKE,
    UNDO,
    REDO
  }

  private final List<Call> calls;
  private final Mode mode;

  /** How many have returned; -1 while they are only planned. */
  private int completed = -1;

  /** What ran and was neither completed nor taken back: a call that threw, or a stuck inverse. */
  private final List<Change> remains = new ArrayList<>(0);

  CallBatch(List<Call> calls) {
    this(calls, Mode.INVOKE);
  }

  private CallBatch(List<Call> calls, Mode mode) {
    this.calls = calls;
    this.mode = mode;
  }

  private List<Call> made() {
    return calls.subList(0, Math.max(completed, 0));
  }

  @Override
  boolean isEmpty() {
    return calls.isEmpty();
  }

  @Override
  List<Change> changes() {
    Stream<Change> whole = (completed < 0 ? calls : made()).stream().map(call -> call.change(null));
    return Stream.concat(whole, remains.stream()).toList();
  }

  @Override
  public List<?> fingerprint(Run run) {
    return calls.stream()
        .map(call -> Arrays.asList(call.ref, call.signature, Fingerprint.detached(run, call.given)))
        .toList();
  }

  @Override
  void perform(Run run, Runnable between) {
    for (completed = 0; completed < calls.size(); completed++) {
      if (completed > 0) {
        between.run();
      }
      Call call = calls.get(completed);
      try {
        if (mode == Mode.INVOKE) {
          call.invoke(run);
        } else {
          call.undoOrRedo(mode == Mode.UNDO);
        }
      } catch (Throwable thrown) {
        remains.add(call.change(thrown));
        String what =
            (mode == Mode.INVOKE ? "" : mode == Mode.UNDO ? "undoing " : "redoing ") + call.label();
        String progress = "; " + completed + " of " + calls.size() + " call(s) completed before it";
        throw new RqlException(
            Code.CALL_THREW,
            what + " threw " + Thrown.text(run, thrown) + (mode == Mode.INVOKE ? progress : ""));
      }
    }
  }

  @Override
  void rollBack(Run run, List<String> staying, boolean overtaken) {
    if (survivesRollBack()) {
      String listed =
          made().stream().limit(MAX_LISTED).map(Call::label).collect(Collectors.joining(", "));
      int more = completed - MAX_LISTED;
      staying.add(
          "completed calls stay done: " + listed + (more > 0 ? " and " + more + " more" : ""));
      return;
    }
    while (completed > 0) {
      Call call = calls.get(--completed);
      try {
        call.undoOrRedo(mode != Mode.UNDO);
      } catch (Throwable thrown) {
        remains.add(0, call.change(null));
        staying.add(call.label() + " could not be restored: " + Thrown.text(run, thrown));
      }
    }
  }

  @Override
  boolean survivesRollBack() {
    return mode == Mode.INVOKE && completed > 0;
  }

  @Override
  Payload.Receipt receipt(Run run, boolean dryRun) {
    var receipt = new Receipt(run, COLUMNS, dryRun);
    for (Call call : calls) {
      if (dryRun || mode != Mode.INVOKE) {
        receipt.add(
            call.ref,
            call.signature,
            dryRun ? "(dry-run)" : mode == Mode.UNDO ? "(undone)" : "(redone)");
      } else {
        addResult(run, receipt, call);
      }
    }
    return receipt.finish(0);
  }

  private static void addResult(Run run, Receipt receipt, Call call) {
    String ref = call.ref;
    Object result;
    try {
      String name = call.method.name();
      result = run.enter(call.result);
      if (!run.models().rules().policy().reveals(call.target.getClass(), name)) {
        result = Masking.underKey(run, null, name, result);
      }
      if (call.item >= 0 && result != null && run.kind(result) == Kind.OBJECT) {
        ref = References.show(run, result);
      }
    } catch (RuntimeException | Error e) {
      result = new ErrorValue(Code.GETTER_THREW, "reading the result threw " + Thrown.text(run, e));
    }
    receipt.add(ref, call.signature, result);
  }

  @Override
  void addSizeTo(RetainedSize size) {
    calls.forEach(call -> call.addSizeTo(size));
  }

  @Override
  int effects() {
    return (int) made().stream().filter(Call::matters).count();
  }

  @Override
  @Nullable String irreversible() {
    return made().stream()
        .filter(call -> !call.isReversible())
        .map(Call::label)
        .findFirst()
        .orElse(null);
  }

  @Override
  Batch inverse(Run run) {
    var reversed = new ArrayList<>(made());
    reversed.removeIf(call -> !call.matters());
    Collections.reverse(reversed);
    return new CallBatch(reversed, mode == Mode.UNDO ? Mode.REDO : Mode.UNDO);
  }

  @Override
  void noteUndoFromCall() {
    if (completed >= 0 && completed < calls.size()) {
      calls.get(completed).nothingToUndo();
    }
  }
}
