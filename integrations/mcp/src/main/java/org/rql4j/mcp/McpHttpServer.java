package org.rql4j.mcp;

import static java.util.Objects.requireNonNullElse;

import io.modelcontextprotocol.server.transport.HttpServletStatelessServerTransport;
import jakarta.servlet.DispatcherType;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.security.SecureRandom;
import java.util.Base64;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import org.eclipse.jetty.ee11.servlet.FilterHolder;
import org.eclipse.jetty.ee11.servlet.ServletContextHandler;
import org.eclipse.jetty.ee11.servlet.ServletHolder;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.util.component.LifeCycle;
import org.eclipse.jetty.util.thread.QueuedThreadPool;
import org.eclipse.jetty.util.thread.ScheduledExecutorScheduler;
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
  private static final String PATH = "/mcp";
  private static final int MAX_THREADS = 16;

  private final Server jetty;
  private final URI url;
  private final String token;

  private McpHttpServer(Builder settings) {
    token = settings.token != null ? settings.token : randomToken();
    var threads = new QueuedThreadPool(MAX_THREADS, 2);
    threads.setName("rql-mcp");
    threads.setDaemon(true);
    jetty = new Server(threads, new ScheduledExecutorScheduler("rql-mcp-timer", true), null);
    var http = new HttpConfiguration();
    http.setSendServerVersion(false);
    var connector = new ServerConnector(jetty, 0, 1, new HttpConnectionFactory(http));
    connector.setHost(settings.address);
    connector.setPort(settings.port);
    jetty.addConnector(connector);
    jetty.setHandler(context(settings, token));
    try {
      connector.open();
    } catch (IOException e) {
      String why = requireNonNullElse(e.getCause(), e).getMessage();
      throw new UncheckedIOException(
          "cannot listen on " + settings.address + ":" + settings.port + ": " + why, e);
    }
    LifeCycle.start(jetty);
    url = URI.create("http://" + settings.urlHost() + ":" + connector.getLocalPort() + PATH);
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

  /** What clients send as {@code Authorization: Bearer <token>}. */
  public String token() {
    return token;
  }

  /** Waits until the server is closed. */
  public void join() throws InterruptedException {
    jetty.join();
  }

  /** Stops the server and frees its port. */
  @Override
  public void close() {
    LifeCycle.stop(jetty);
  }

  private static ServletContextHandler context(Builder settings, String token) {
    HttpServletStatelessServerTransport servlet =
        HttpServletStatelessServerTransport.builder()
            .messageEndpoint(PATH)
            .jsonMapper(ErrorSerializer.mapper())
            .maxRequestSize(settings.maxRequestBytes)
            .contextExtractor(
                request ->
                    new McpCaller(
                            request.getRemoteAddr(),
                            requireNonNullElse(request.getHeader("User-Agent"), ""))
                        .asContext())
            .build();
    servlet.setMcpHandler(new Dispatcher(settings.tools));
    var hosts = new HashSet<>(settings.hosts);
    hosts.add(settings.urlHost().toLowerCase(Locale.ROOT));
    var context = new ServletContextHandler();
    context.setDefaultRequestCharacterEncoding("UTF-8");
    context.addFilter(
        new FilterHolder(new Guard(token, hosts, settings.origins)),
        "/*",
        EnumSet.of(DispatcherType.REQUEST));
    context.addServlet(new ServletHolder(servlet), PATH);
    return context;
  }

  private static String randomToken() {
    var bytes = new byte[24];
    new SecureRandom().nextBytes(bytes);
    return "rql_" + Base64.getUrlEncoder().withoutPadding().encodeToString(bytes);
  }

  /** Configures an {@link McpHttpServer}. Not thread-safe. */
  public static final class Builder {
    private final AgentTools tools;
    private final Set<String> hosts = new HashSet<>(Set.of("localhost", "127.0.0.1", "[::1]"));
    private final Set<String> origins = new HashSet<>();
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

    /** Sets the token, in place of a random one: 16 or more visible ASCII characters. */
    public Builder token(String token) {
      if (token == null || !token.matches("\\p{Graph}{16,}")) {
        throw new IllegalArgumentException(
            "the token must be 16 or more visible ASCII characters, without spaces");
      }
      this.token = token;
      return this;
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
      maxRequestBytes = bytes;
      return this;
    }

    /**
     * Starts the server and returns.
     *
     * @throws UncheckedIOException if the port is taken
     */
    public McpHttpServer start() {
      return new McpHttpServer(this);
    }

    private String urlHost() {
      return address.contains(":") && !address.startsWith("[") ? "[" + address + "]" : address;
    }
  }
}
