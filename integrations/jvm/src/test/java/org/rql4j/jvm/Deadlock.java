package org.rql4j.jvm;

import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.locks.ReentrantLock;

/** Two threads that each wait for the other's lock, until closed. */
final class Deadlock implements AutoCloseable {
  private final CountDownLatch bothHold = new CountDownLatch(2);
  private final List<Thread> threads;

  Deadlock() {
    var stock = new ReentrantLock();
    var ledger = new ReentrantLock();
    threads =
        List.of(
            new Thread(() -> take(stock, ledger), "checkout"),
            new Thread(() -> take(ledger, stock), "refund"));
    threads.forEach(Thread::start);
    while (ManagementFactory.getThreadMXBean().findDeadlockedThreads() == null) {
      java.util.concurrent.locks.LockSupport.parkNanos(1_000_000);
    }
  }

  private void take(ReentrantLock first, ReentrantLock second) {
    first.lock();
    try {
      bothHold.countDown();
      bothHold.await();
      second.lockInterruptibly();
      second.unlock();
    } catch (InterruptedException closed) {
      Thread.currentThread().interrupt();
    } finally {
      first.unlock();
    }
  }

  @Override
  public void close() throws InterruptedException {
    threads.forEach(Thread::interrupt);
    for (Thread thread : threads) {
      thread.join();
    }
  }
}
