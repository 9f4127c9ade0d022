package org.rql4j.agent.server;

import java.io.IOException;
import java.lang.instrument.Instrumentation;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import org.rql4j.agent.link.Folder;
import org.rql4j.agent.link.Message;
import org.rql4j.agent.link.Message.Part;

/**
 * Listens on the agent's socket, and gives each connection a thread.
 *
 * <p>No thread is ever interrupted, even if its client has gone: it may be in the program's code,
 * where an interrupt closes files, or halfway through a change.
 */
public final class Server implements Callable<Boolean> {
  private static final int MAX_REQUESTS = 32;
  private static final long LAST_WAIT_MS = 5_000;

  private final Instrumentation instrumentation;
  private final Folder folder = Folder.of(ProcessHandle.current().pid());
  private final Map<Thread, SocketChannel> connections = new ConcurrentHashMap<>();
  private @Nullable ServerSocketChannel listener;
  private @Nullable Thread acceptor;
  private @Nullable Session session;
  private boolean detached;

  /** Starts nothing yet. */
  public Server(Instrumentation instrumentation) {
    this.instrumentation = instrumentation;
  }

  /** Listens, and does so anew if the socket has been cleaned away. False after a detach. */
  @Override
  public synchronized Boolean call() throws IOException {
    if (detached || (listener != null && Files.exists(folder.socket()))) {
      return !detached;
    } else if (listener != null) {
      listener.close();
    }
    folder.create();
    Files.deleteIfExists(folder.socket());
    ServerSocketChannel opened = ServerSocketChannel.open(StandardProtocolFamily.UNIX);
    listener = opened.bind(UnixDomainSocketAddress.of(folder.socket()));
    var posix = Files.getFileAttributeView(folder.socket(), PosixFileAttributeView.class);
    if (posix != null) {
      posix.setPermissions(PosixFilePermissions.fromString("rw-------"));
    }
    for (String name : List.of("", "socket", "rql-agent.jar")) {
      folder.path().resolve(name).toFile().deleteOnExit();
    }
    acceptor = thread("rql-agent", () -> accept(opened));
    acceptor.start();
    return true;
  }

  private static Thread thread(String name, Runnable work) {
    var thread = new Thread(null, work, name, 4 << 20, false);
    thread.setDaemon(true);
    // A getter that looks for services, or starts a thread, must not find our libraries.
    thread.setContextClassLoader(ClassLoader.getSystemClassLoader());
    // The program's own handler might end it.
    thread.setUncaughtExceptionHandler((ended, e) -> System.err.println("rql: " + e));
    return thread;
  }

  private void accept(ServerSocketChannel socket) {
    while (socket.isOpen()) {
      try {
        SocketChannel channel = socket.accept();
        Thread thread = thread("rql-request", () -> serve(channel));
        connections.put(thread, channel);
        thread.start();
      } catch (IOException | OutOfMemoryError closedOrExhausted) {
        if (socket.isOpen()) {
          LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(100));
        }
      }
    }
  }

  private void serve(SocketChannel channel) {
    try (channel) {
      Message request = Message.receive(channel, Message.MAX_REQUEST);
      boolean last = request.get(Part.OPERATION).equals("detach");
      (last ? detach() : answer(request)).add(Part.VERSION, Message.VERSION).send(channel);
    } catch (IOException clientHasGone) {
      // Nobody is left to tell.
    } finally {
      connections.remove(Thread.currentThread());
    }
  }

  private Message answer(Message request) {
    if (request.get(Part.OPERATION).equals("status")
        || !request.get(Part.VERSION).equals(Message.VERSION)) {
      return new Message();
    } else if (connections.size() > MAX_REQUESTS) {
      return failure("error timeout: " + MAX_REQUESTS + " requests are running; try again later");
    }
    try {
      Session current = session();
      return current == null ? failure("error: the agent is detaching") : current.answer(request);
    } catch (RuntimeException | LinkageError | VirtualMachineError e) {
      return failure("error internal-error: the agent failed with " + e);
    }
  }

  static Message failure(String text) {
    return new Message().add(Part.TEXT, text).flag(Part.FAILED, true);
  }

  /** Made for the first query, so that {@code -javaagent} costs a program next to nothing. */
  private synchronized @Nullable Session session() {
    if (session == null && !detached) {
      session = new Session(instrumentation, folder);
    }
    return session;
  }

  private Message detach() throws IOException {
    Session ended;
    Thread accepting;
    synchronized (this) {
      if (detached) {
        return new Message();
      }
      detached = true;
      ended = session;
      session = null;
      accepting = acceptor;
      if (listener != null) {
        listener.close();
      }
      folder.delete();
    }
    long deadline = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(LAST_WAIT_MS);
    await(accepting, deadline);
    connections.values().forEach(Server::stopReading);
    connections.keySet().forEach(thread -> await(thread, deadline));
    var reply = new Message();
    if (ended != null) {
      ended.close(reply);
      RecordCaches.displace();
    }
    if (connections.size() > 1) {
      reply.add(Part.NOTE, "a request is still running; the agent's memory is freed when it ends");
    }
    return reply;
  }

  /** Ends the wait for a request that has not come. A reply can still be sent. */
  private static void stopReading(SocketChannel channel) {
    try {
      channel.shutdownInput();
    } catch (IOException closed) {
      // Its thread is ending anyway.
    }
  }

  private static void await(@Nullable Thread thread, long deadline) {
    try {
      if (thread != null && thread != Thread.currentThread()) {
        TimeUnit.NANOSECONDS.timedJoin(thread, deadline - System.nanoTime());
      }
    } catch (InterruptedException e) {
      // Detaching goes on, and an interrupt would close the channel of the reply.
    }
  }
}
