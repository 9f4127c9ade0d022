package org.rql4j.mcp;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.servlet.Filter;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.ServletRequest;
import jakarta.servlet.ServletResponse;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.security.MessageDigest;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Refuses a request, before its body is read, unless it is meant for this server, comes from no web
 * page and has the token. The first two checks stop a page that has made its own name resolve to
 * the server's address.
 */
final class Guard implements Filter {
  private static final String BEARER = "Bearer ";

  private final byte[] token;
  private final Set<String> hosts;
  private final Set<String> origins;

  Guard(String token, Set<String> hosts, Set<String> origins) {
    this.token = token.getBytes(UTF_8);
    this.hosts = Set.copyOf(hosts);
    this.origins = Set.copyOf(origins);
  }

  @Override
  public void doFilter(ServletRequest in, ServletResponse out, FilterChain chain)
      throws IOException, ServletException {
    var request = (HttpServletRequest) in;
    var response = (HttpServletResponse) out;
    String origin = request.getHeader("Origin");
    if (!hosts.contains(request.getServerName().toLowerCase(Locale.ROOT))) {
      refuse(response, 421, "this server does not answer to that Host");
    } else if (origin != null && !origins.contains(origin)) {
      refuse(response, 403, "this server takes no requests from that Origin");
    } else if (!isToken(request.getHeader("Authorization"))) {
      response.setHeader("WWW-Authenticate", "Bearer");
      refuse(response, 401, "send the server's token as 'Authorization: Bearer <token>'");
    } else {
      chain.doFilter(request, response);
    }
  }

  private boolean isToken(@Nullable String header) {
    return header != null
        && header.regionMatches(true, 0, BEARER, 0, BEARER.length())
        && MessageDigest.isEqual(header.substring(BEARER.length()).strip().getBytes(UTF_8), token);
  }

  private static void refuse(HttpServletResponse response, int status, String reason)
      throws IOException {
    response.setStatus(status);
    response.setContentType("text/plain;charset=utf-8");
    response.getWriter().print(reason + "\n");
  }
}
