package org.rql4j.spring;

import java.util.Map;
import java.util.function.Supplier;
import org.rql4j.Caller;
import org.rql4j.tools.AgentTool;
import org.rql4j.tools.AgentTools;
import org.rql4j.tools.ToolResult;
import org.springframework.security.authentication.UsernamePasswordAuthenticationToken;
import org.springframework.security.core.authority.AuthorityUtils;
import org.springframework.security.core.context.SecurityContext;
import org.springframework.security.core.context.SecurityContextHolder;

/** Shows Spring Security the person whose token a request has, so that method security applies. */
final class SignIn implements AgentTools.Interceptor {
  static final String REQUIRED_CLASS =
      "org.springframework.security.core.context.SecurityContextHolder";

  private final Map<String, RqlProperties.User> users;

  SignIn(Map<String, RqlProperties.User> users) {
    this.users = users;
  }

  @Override
  public ToolResult call(AgentTool tool, Map<String, ?> arguments, Supplier<ToolResult> proceed) {
    // The shared token is nobody's, whatever context this thread may have inherited.
    SecurityContext context = SecurityContextHolder.createEmptyContext();
    if (Caller.current() instanceof String name && users.get(name) != null) {
      String[] authorities = users.get(name).authorities().toArray(String[]::new);
      context.setAuthentication(
          UsernamePasswordAuthenticationToken.authenticated(
              name, "", AuthorityUtils.createAuthorityList(authorities)));
    }
    SecurityContext before = SecurityContextHolder.getContext();
    SecurityContextHolder.setContext(context);
    try {
      return proceed.get();
    } finally {
      SecurityContextHolder.setContext(before);
    }
  }
}
