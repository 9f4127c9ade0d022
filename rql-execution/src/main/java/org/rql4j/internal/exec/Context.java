package org.rql4j.internal.exec;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * For whom a thread is working. A thread has one only during that work, so nothing of the engine
 * stays on a host's threads.
 *
 * @param caller the caller of the view in use
 * @param view the requests of that view, once the engine has been entered
 * @param toolCall the call of a tool that the work is part of
 */
public record Context(
    @Nullable Object caller, @Nullable RequestRunner view, @Nullable ToolCall toolCall) {
  private static final Context NONE = new Context(null, null, null);
  private static final ThreadLocal<Context> CURRENT = new ThreadLocal<>();

  /**
   * One call of a tool.
   *
   * @param label what the binding gave as the caller
   * @param waiter the thread that waits for the answer, if it is another than the one that works
   */
  public record ToolCall(@Nullable Object label, @Nullable Waiter waiter) {}

  public static Context current() {
    Context context = CURRENT.get();
    return context == null ? NONE : context;
  }

  /** The context of a tool's call. A tool that another tool calls has the same waiter. */
  public static Context ofTool(@Nullable Object caller, @Nullable Object label) {
    return new Context(caller, null, new ToolCall(label, current().waiter()));
  }

  /** Runs work in this context, and then gives the thread its earlier one back. */
  public <T extends @Nullable Object> T call(Supplier<T> work) {
    Context outer = CURRENT.get();
    CURRENT.set(this);
    try {
      return work.get();
    } finally {
      if (outer == null) {
        CURRENT.remove();
      } else {
        CURRENT.set(outer);
      }
    }
  }

  Context with(Waiter waiter) {
    Object label = toolCall == null ? null : toolCall.label();
    return new Context(caller, view, new ToolCall(label, waiter));
  }

  @Nullable Waiter waiter() {
    return toolCall == null ? null : toolCall.waiter();
  }
}
