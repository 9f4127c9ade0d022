package org.rql4j.internal.run;

import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.rql4j.options.Budget;
import org.rql4j.result.Code;
import org.rql4j.result.RqlException;
import org.rql4j.result.Stats;

/** Counts a statement's visits, time and memory, and ends the statement when one runs out. */
public final class Meter {
  private static final int MAX_STRIDE = 256;
  private static final long QUICK_NANOS = 200_000;

  private final long maxVisited;
  private final long timeoutMs;
  private final long timeoutNanos;
  private final boolean adjustable;
  private final long started = System.nanoTime();

  /** How many steps pass between looks at the clock. It shrinks when steps are slow. */
  private int stride = 4;

  private long lastLook = started;
  private long granted = 0;
  private long lentAt;
  private int credit;
  private int ticks = stride;
  private long scratch;
  private long kept;
  private boolean lifted;
  private String remedy = "start from a narrower source";

  /** How much may be built before the account has to grow. */
  private long allowance = SharedMemory.UNCOUNTED;

  private SharedMemory.@Nullable Account account;

  /** What a request's account held before this statement; -1 if the account is the meter's own. */
  private long heldBefore = -1;

  /** With {@code adjustable}, hints may advise the caller to raise a budget. */
  public Meter(long maxVisited, long timeoutMs, boolean adjustable) {
    this.maxVisited = maxVisited;
    this.timeoutMs = timeoutMs;
    this.timeoutNanos = TimeUnit.MILLISECONDS.toNanos(timeoutMs);
    this.adjustable = adjustable;
  }

  /** Ends all limits, for work that must not stop halfway. */
  public void lift() {
    lifted = true;
  }

  public boolean isLifted() {
    return lifted;
  }

  /** Charges one item, node or element to {@code maxVisited}. */
  public void visit() {
    if (--credit < 0) {
      grant();
    }
  }

  /** Marks a step of work that costs time but is no visit. */
  public void tick() {
    if (--ticks < 0) {
      checkTime();
      ticks = stride;
    }
  }

  /** Marks work on a text of this length. */
  public void tickText(int length) {
    if (length > MAX_STRIDE) {
      ticks -= length / MAX_STRIDE;
      tick();
    }
  }

  /** The visits that are left before {@link #grant} is due, for a loop that counts them itself. */
  public int credit() {
    return credit;
  }

  public void setCredit(int left) {
    credit = left;
  }

  /** How many items a compiled loop may take between two looks at the clock. */
  public int batch() {
    return 4 * stride;
  }

  /** Gives a compiled loop credit for a batch and its inner loops, so that it need call nothing. */
  public void lend() {
    if (visited() - lentAt >= stride) {
      lentAt = visited();
      checkTime();
    }
    int more = (int) Math.max(0, Math.min(16L * batch() - credit, maxVisited - granted));
    granted += more;
    credit += more;
  }

  /** Takes back what a compiled loop has left of its credit. */
  public void reclaim() {
    int surplus = Math.max(0, credit - stride);
    granted -= surplus;
    credit -= surplus;
  }

  /** Charges the visit for which the credit has run out, and renews the credit. */
  public void grant() {
    credit = 0;
    requireVisitable(granted);
    checkTime();
    int more = lifted ? stride : (int) Math.min(stride, maxVisited - granted);
    granted += more;
    credit = more - 1;
  }

  /** Ends the statement if the element at this position lies beyond {@code maxVisited}. */
  public void requireVisitable(long position) {
    if (position >= maxVisited && !lifted) {
      throw new RqlException(
          Code.BUDGET_EXCEEDED,
          "the query visited more than " + maxVisited + " items (maxVisited)",
          advice(Budget.MAX_VISITED));
    }
  }

  /** Ends the statement if its time is up or its thread has been interrupted. */
  public void checkTime() {
    if (lifted) {
      return;
    }
    long now = System.nanoTime();
    if (now - started > timeoutNanos) {
      throw new RqlException(
          Code.TIMEOUT,
          "the query ran for more than " + timeoutMs + " ms (timeoutMs)",
          advice(Budget.TIMEOUT_MS));
    }
    if (Thread.currentThread().isInterrupted()) {
      throw new RqlException(Code.TIMEOUT, "the query's thread was interrupted");
    }
    stride = now - lastLook < QUICK_NANOS ? Math.min(stride * 4, MAX_STRIDE) : 1 + stride / 16;
    lastLook = now;
  }

  /** Whether optional work, such as finding a hint, has to stop. */
  public boolean isLate() {
    return System.nanoTime() - started > timeoutNanos;
  }

  /** Charges a string or list before it is built. The charge ends with the current item. */
  public void build(long bytes) {
    scratch += bytes;
    if (scratch + kept > allowance && !lifted) {
      reserve();
    }
  }

  private void reserve() {
    if (account == null) {
      account = new SharedMemory.Account(timeoutNanos - (System.nanoTime() - started));
    }
    long before = Math.max(0, heldBefore);
    allowance = account.growTo(before + scratch + kept) - before;
  }

  /** Charges a request's account from now on, for values that outlive the statement. */
  public void chargeTo(SharedMemory.Account request) {
    close();
    account = request;
    heldBefore = request.bytes();
    allowance = SharedMemory.UNCOUNTED;
  }

  /** Gives back the statement's memory. */
  void close() {
    if (account != null && heldBefore < 0) {
      account.close();
    }
  }

  public void buildText(long length) {
    // The builder and the finished string exist side by side.
    build(40 + 4 * length);
    tickText((int) length);
  }

  public void buildList(long size) {
    build(40 + 32 * size);
  }

  /** What has been built so far, for {@link #dropTo}. */
  public long mark() {
    return scratch;
  }

  /** Ends the charge for what was built since the mark, unless it has been kept. */
  public void dropTo(long mark) {
    if (scratch > mark) {
      scratch = mark;
    }
  }

  /** Charges a buffer's entry, with all that was built for its item, and returns the charge. */
  public long keep(long bytes) {
    build(bytes);
    long charge = scratch;
    kept += charge;
    scratch = 0;
    return charge;
  }

  /** The charges of {@link #keep} that have not been taken back. */
  public long kept() {
    return kept;
  }

  /** Says what would make this statement cheaper, for when it runs out of visits or time. */
  public void setRemedy(String advice) {
    remedy = advice;
  }

  /** Takes back a charge of {@link #keep}. */
  public void release(long charge) {
    kept -= charge;
  }

  public long visited() {
    return granted - credit;
  }

  public Stats stats() {
    return new Stats(visited(), TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - started));
  }

  private String advice(Budget budget) {
    return remedy + (adjustable ? "; or raise budgets." + budget.key() : "");
  }
}
