package org.rql4j.agent.client;

import java.io.IOException;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.SocketChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;
import org.rql4j.agent.link.Folder;
import org.rql4j.agent.link.Message;
import org.rql4j.agent.link.Message.Part;

/** Talks to the agent in one JVM. Thread-safe. Each failure is an {@link AttachException}. */
public final class AgentClient {
  private static final long STATUS_MS = 1_000;
  private static final long DETACH_MS = 30_000;

  private final long pid;
  private final Target target;
  private final Folder folder;

  /** Checks that the process exists and is this user's, and does nothing to it yet. */
  public AgentClient(long pid) {
    this.pid = pid;
    target = new Target(pid);
    folder = Folder.of(pid);
  }

  /** Loads the agent if none runs, sends the request, and waits this long for the reply. */
  public Message send(Message request, long waitMs) {
    target.requireRunning();
    try (SocketChannel channel = connectOrLoad()) {
      Message reply = exchange(channel, request, waitMs);
      if (!reply.get(Part.VERSION).equals(Message.VERSION)) {
        throw target.failure(
            "holds the agent of RQL %s, and this is %s; remove it with rql detach %s, or use that version"
                .formatted(reply.get(Part.VERSION), Message.VERSION, pid));
      }
      return reply;
    } catch (IOException e) {
      throw lost(e);
    } catch (TimeoutException e) {
      throw target.failure(
          "gave no answer within "
              + waitMs / 1000
              + " s; a getter or a method of the program may be blocked, which"
              + " `threads | where name == \"rql-request\" | select stack` shows");
    }
  }

  /** Removes the agent, and gives its last reply; null if none runs. */
  public @Nullable Message detach() {
    target.requireRunning();
    try (SocketChannel channel = connect(folder)) {
      return channel == null ? null : exchange(channel, operation("detach"), DETACH_MS);
    } catch (IOException e) {
      throw lost(e);
    } catch (TimeoutException e) {
      throw target.failure("does not answer; try again when it is less busy");
    }
  }

  /** The start of a request. */
  public static Message operation(String name) {
    return new Message().add(Part.OPERATION, name);
  }

  static @Nullable String versionIn(long pid) {
    try (SocketChannel channel = connect(Folder.of(pid))) {
      return channel == null
          ? null
          : exchange(channel, operation("status"), STATUS_MS).get(Part.VERSION);
    } catch (IOException | TimeoutException silent) {
      return "?";
    }
  }

  private AttachException lost(IOException e) {
    target.requireRunning();
    return target.failure(
        e.getMessage() == null
            ? "closed the connection before it answered; a change may have been made"
            : "cannot be reached: " + e.getMessage());
  }

  private synchronized SocketChannel connectOrLoad() throws IOException {
    SocketChannel channel = connect(folder);
    if (channel == null) {
      removeLeftovers();
      target.loadAgent(folder);
      channel = connect(folder);
    }
    if (channel == null) {
      throw target.failure("loaded the agent, which did not start; its standard error says why");
    }
    return channel;
  }

  /** A JVM that is killed leaves its folder behind. */
  private static void removeLeftovers() throws IOException {
    try (DirectoryStream<Path> all =
        Files.newDirectoryStream(Folder.temporary(), Folder.PREFIX + "*")) {
      for (Path path : all) {
        String number = path.getFileName().toString().substring(Folder.PREFIX.length());
        if (number.matches("\\d{1,10}") && ProcessHandle.of(Long.parseLong(number)).isEmpty()) {
          removeIfSilent(new Folder(path, path));
        }
      }
    }
  }

  private static void removeIfSilent(Folder folder) {
    try (SocketChannel channel = connect(folder)) {
      if (channel == null && Files.exists(folder.socket())) {
        folder.delete();
      }
    } catch (IOException anotherUsers) {
      // It is theirs to remove.
    }
  }

  private static @Nullable SocketChannel connect(Folder folder) throws IOException {
    if (!Files.exists(folder.socket())) {
      return null;
    }
    folder.requireOwn();
    try {
      return SocketChannel.open(UnixDomainSocketAddress.of(folder.socket()));
    } catch (IOException leftBehind) {
      return null;
    }
  }

  /** On a thread of its own, as the reads of such a channel have no time limit. */
  private static Message exchange(SocketChannel channel, Message request, long waitMs)
      throws IOException, TimeoutException {
    var reply =
        new FutureTask<>(
            () -> {
              request.add(Part.VERSION, Message.VERSION).send(channel);
              return Message.receive(channel, Long.MAX_VALUE);
            });
    var thread = new Thread(reply, "rql-client");
    thread.setDaemon(true);
    thread.start();
    try {
      return reply.get(waitMs, TimeUnit.MILLISECONDS);
    } catch (ExecutionException e) {
      throw new IOException(e.getCause() == null ? null : e.getCause().getMessage(), e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IOException("the wait was interrupted", e);
    }
  }
}
