package org.rql4j.mcp;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.sun.net.httpserver.Headers;
import java.security.MessageDigest;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Refuses a request, before its body is read, unless it is meant for this server, comes from no web
 * page and has a token. The first two checks stop a page that has made its own name resolve to the
 * server's address.
 */
final class Guard {
  private static final String BEARER = "Bearer ";

  private final Map<String, Dispatcher> byToken;
  private final Set<String> hosts;
  private final Set<String> origins;

  Guard(Map<String, Dispatcher> byToken, Set<String> hosts, Set<String> origins) {
    this.byToken = Map.copyOf(byToken);
    this.hosts = Set.copyOf(hosts);
    this.origins = Set.copyOf(origins);
  }

  /** What answers the holder of the request's token. */
  Dispatcher admit(Headers request) throws Refusal {
    List<String> host = request.getOrDefault("Host", List.of());
    if (host.size() != 1 || !hosts.contains(withoutPort(host.get(0)))) {
      throw new Refusal(421, "this server does not answer to that Host");
    } else if (!origins.containsAll(request.getOrDefault("Origin", List.of()))) {
      throw new Refusal(403, "this server takes no requests from that Origin");
    }
    Dispatcher holder = holderOf(requireNonNullElse(request.getFirst("Authorization"), ""));
    if (holder == null) {
      throw new Refusal(401, "send the server's token as 'Authorization: Bearer <token>'");
    }
    return holder;
  }

  private static String withoutPort(String host) {
    return host.replaceFirst(":\\d*$", "").toLowerCase(Locale.ROOT);
  }

  /** Compares with every token, in a time that tells nothing of any. */
  private @Nullable Dispatcher holderOf(String authorization) {
    if (!authorization.regionMatches(true, 0, BEARER, 0, BEARER.length())) {
      return null;
    }
    byte[] given = authorization.substring(BEARER.length()).strip().getBytes(UTF_8);
    Dispatcher holder = null;
    for (Map.Entry<String, Dispatcher> each : byToken.entrySet()) {
      if (MessageDigest.isEqual(given, each.getKey().getBytes(UTF_8))) {
        holder = each.getValue();
      }
    }
    return holder;
  }
}
