package org.rql4j.mcp;

import static java.util.Objects.requireNonNull;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import org.jspecify.annotations.Nullable;
import org.rql4j.Engine;
import org.rql4j.tools.AgentTools;

/**
 * An MCP server on streamable HTTP, inside the host. It listens on loopback, needs a bearer token,
 * and refuses web pages, other host names and large requests. Its threads keep no program alive.
 *
 * <pre>{@code
 * McpHttpServer server = McpHttpServer.builder(engine).port(7777).token(token).start();
 * }</pre>
 */
public final class McpHttpServer implements AutoCloseable {
  private static final int BACKLOG = 128;

  private final HttpServer http;
  private final Exchanges exchanges;
  private final CountDownLatch closed = new CountDownLatch(1);
  private final URI url;
  private final String token;

  private McpHttpServer(Builder settings) {
    token = settings.token != null ? settings.token : randomToken();
    var hosts = new HashSet<>(settings.hosts);
    hosts.add(settings.urlHost().toLowerCase(Locale.ROOT));
    var guard = new Guard(dispatchers(settings, token), hosts, settings.origins);
    try {
      var address = new InetSocketAddress(InetAddress.getByName(settings.address), settings.port);
      http = HttpServer.create(address, BACKLOG);
    } catch (IOException e) {
      throw new UncheckedIOException(
          "cannot listen on " + settings.address + ":" + settings.port + ": " + e.getMessage(), e);
    }
    exchanges = new Exchanges(settings.patience);
    http.setExecutor(exchanges);
    http.createContext("/", new Endpoint(guard, settings.maxRequestBytes, exchanges));
    // The thread that accepts connections is a daemon only if the one that starts it is.
    CompletableFuture.runAsync(http::start, task -> Exchanges.daemon(task, "rql-mcp").start())
        .join();
    url =
        URI.create(
            "http://" + settings.urlHost() + ":" + http.getAddress().getPort() + Endpoint.PATH);
  }

  private static Map<String, Dispatcher> dispatchers(Builder settings, String shared) {
    AgentTools tools = settings.tools.onWorkerThreads();
    var byToken = new HashMap<>(Map.of(shared, new Dispatcher(tools, Dispatcher.VERSIONS)));
    var views = new HashMap<Object, AgentTools>();
    for (User user : settings.users) {
      AgentTools view = views.computeIfAbsent(user.caller, tools::forCaller);
      var dispatcher = new Dispatcher(user.readOnly ? view.readOnly() : view, Dispatcher.VERSIONS);
      if (byToken.put(user.token, dispatcher) != null) {
        throw new IllegalArgumentException("the token of " + user.caller + " is given twice");
      }
    }
    return byToken;
  }

  /** Begins to configure a server for the engine's tools. */
  public static Builder builder(Engine engine) {
    return builder(AgentTools.of(engine));
  }

  /** Begins to configure a server for these tools. */
  public static Builder builder(AgentTools tools) {
    return new Builder(tools);
  }

  /** Where clients connect, such as {@code http://127.0.0.1:7777/mcp}. */
  public URI url() {
    return url;
  }

  /** The shared token, which clients send as {@code Authorization: Bearer <token>}. */
  public String token() {
    return token;
  }

  /** Waits until the server is closed. */
  public void join() throws InterruptedException {
    closed.await();
  }

  /** Stops the server and frees its port. */
  @Override
  public void close() {
    http.stop(0);
    exchanges.close();
    closed.countDown();
  }

  private static String randomToken() {
    var bytes = new byte[24];
    new SecureRandom().nextBytes(bytes);
    return "rql_" + Base64.getUrlEncoder().withoutPadding().encodeToString(bytes);
  }

  private record User(Object caller, String token, boolean readOnly) {}

  /** Configures an {@link McpHttpServer}. Not thread-safe. */
  public static final class Builder {
    private final AgentTools tools;
    private final Set<String> hosts = new HashSet<>(Set.of("localhost", "127.0.0.1", "[::1]"));
    private final Set<String> origins = new HashSet<>();
    private final List<User> users = new ArrayList<>();
    private Duration patience = Duration.ofSeconds(10);
    private String address = "127.0.0.1";
    private int port;
    private @Nullable String token;
    private int maxRequestBytes = 256 * 1024;

    private Builder(AgentTools tools) {
      this.tools = tools;
    }

    /** Sets the port. The default, 0, takes a free one. */
    public Builder port(int port) {
      if (port < 0 || port > 65_535) {
        throw new IllegalArgumentException("the port must be from 0 to 65535, but is " + port);
      }
      this.port = port;
      return this;
    }

    /** Sets the shared token, in place of a random one: 16 or more visible ASCII characters. */
    public Builder token(String token) {
      this.token = checked(token);
      return this;
    }

    /**
     * Gives one person a token, and with it a {@linkplain Engine#forCaller view} of the engine that
     * has its own references, history and reviews.
     *
     * @param caller the person's name, or whatever else the host's sources and hooks should get
     */
    public Builder user(Object caller, String token) {
      users.add(new User(requireNonNull(caller, "caller"), checked(token), false));
      return this;
    }

    /** As {@link #user}, for a token that can change nothing. */
    public Builder readOnlyUser(Object caller, String token) {
      users.add(new User(requireNonNull(caller, "caller"), checked(token), true));
      return this;
    }

    private static String checked(@Nullable String token) {
      if (token == null || !token.matches("\\p{Graph}{16,}")) {
        throw new IllegalArgumentException(
            "the token must be 16 or more visible ASCII characters, without spaces");
      }
      return token;
    }

    /** Listens on another address. The traffic is not encrypted, so put TLS in front of it. */
    public Builder address(String address) {
      this.address = address;
      return this;
    }

    /** Also answers requests whose {@code Host} header has this name. */
    public Builder allowHost(String name) {
      hosts.add(name.toLowerCase(Locale.ROOT));
      return this;
    }

    /** Also answers requests whose {@code Origin} header is exactly this. */
    public Builder allowOrigin(String origin) {
      origins.add(origin);
      return this;
    }

    /** Sets the size of the largest request body; 256 KiB by default. */
    public Builder maxRequestBytes(int bytes) {
      if (bytes < 1) {
        throw new IllegalArgumentException("a request needs 1 byte or more, not " + bytes);
      }
      maxRequestBytes = bytes;
      return this;
    }

    /** Sets how long a client may take to send a request, and to receive an answer. */
    Builder patience(Duration patience) {
      this.patience = patience;
      return this;
    }

    /**
     * Starts the server and returns.
     *
     * @throws UncheckedIOException if the port is taken
     * @throws IllegalArgumentException if a token was given twice
     */
    public McpHttpServer start() {
      return new McpHttpServer(this);
    }

    private String urlHost() {
      return address.contains(":") && !address.startsWith("[") ? "[" + address + "]" : address;
    }
  }
}
