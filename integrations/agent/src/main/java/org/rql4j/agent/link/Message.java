package org.rql4j.agent.link;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.SocketChannel;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * A request or its reply: named texts, of which one may come several times. A connection carries
 * one of each. Every version understands {@code status} and {@code detach}.
 */
public final class Message {
  /** The version of this library, which a client and its agent have to share. */
  public static final String VERSION = version();

  /** The most that a request may hold, in bytes. */
  public static final int MAX_REQUEST = 4 << 20;

  /** What a text means. */
  public enum Part {
    VERSION,
    /** One of status, detach, run, tool, guide and sources. */
    OPERATION,
    TOOL,
    /** A query, an answer, or a tool's arguments as JSON. */
    TEXT,
    PLAN,
    FORMAT,
    /** Such as {@code MAX_ROWS=5}. */
    BUDGET,
    MUTATION,
    DRY_RUN,
    ALLOW_MUTATION,
    ALLOW_METHOD,
    MAX_PAUSE_MS,
    /** The answer tells of a failure. */
    FAILED,
    /** The answer holds data, even if a part of the request failed. */
    DATA,
    /** Where an error lies: its start, its end and the statement, parted by spaces. */
    PLACE,
    /** What the request cost the program, or another remark on the answer. */
    NOTE
  }

  private final Map<Part, List<String>> texts = new EnumMap<>(Part.class);

  public Message add(Part part, String text) {
    texts.putIfAbsent(part, new ArrayList<>());
    all(part).add(text);
    return this;
  }

  public Message flag(Part part, boolean set) {
    return set ? add(part, "") : this;
  }

  public boolean has(Part part) {
    return texts.containsKey(part);
  }

  /** The first text of the part; empty if there is none. */
  public String get(Part part) {
    return has(part) ? all(part).get(0) : "";
  }

  public List<String> all(Part part) {
    return texts.getOrDefault(part, List.of());
  }

  public void send(SocketChannel channel) throws IOException {
    var bytes = new ByteArrayOutputStream();
    var out = new DataOutputStream(bytes);
    for (Part part : texts.keySet()) {
      for (String text : all(part)) {
        byte[] encoded = text.getBytes(UTF_8);
        out.writeUTF(part.name());
        out.writeInt(encoded.length);
        out.write(encoded);
      }
    }
    out.writeUTF("");
    // The JDK copies each write into native memory, which the program may have little of.
    byte[] all = bytes.toByteArray();
    for (int at = 0; at < all.length; at += 8192) {
      Channels.newOutputStream(channel).write(all, at, Math.min(8192, all.length - at));
    }
  }

  /** Reads a message of at most {@code limit} bytes. Parts of other versions are skipped. */
  public static Message receive(SocketChannel channel, long limit) throws IOException {
    var in = new DataInputStream(Channels.newInputStream(channel));
    var message = new Message();
    long left = limit;
    for (String name = in.readUTF(); !name.isEmpty(); name = in.readUTF()) {
      int length = in.readInt();
      left -= length + 64L;
      if (length < 0 || left < 0) {
        throw new IOException("the message is longer than " + limit + " bytes");
      }
      String text = new String(in.readNBytes(length), UTF_8);
      for (Part part : Part.values()) {
        if (part.name().equals(name)) {
          message.add(part, text);
        }
      }
    }
    return message;
  }

  private static String version() {
    try (InputStream file = Message.class.getResourceAsStream("version.txt")) {
      return new String(Objects.requireNonNull(file).readAllBytes(), UTF_8).strip();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
