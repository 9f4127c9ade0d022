package org.rql4j.spring;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * The properties under {@code rql}.
 *
 * @param enabled Whether to create the engine.
 * @param mutations Whether queries may set members and call allowed methods.
 * @param packages Packages whose beans are listed and whose classes show their members. Defaults to
 *     the application's own.
 * @param beans Names of further beans to list, from any package.
 * @param privateFields Whether private fields are members too.
 * @param computedGetters Whether getters that no field backs are members. They run when a query
 *     names them, outside any proxy, and may reach a database.
 * @param entityWrites Whether queries may set members of JPA entities, which Hibernate may then
 *     save.
 * @param secretNames Further endings of member names and map keys to mask.
 * @param allowedMethods Public methods that queries may call, each as "com.example.Type#method".
 * @param jvm Parts of the JVM to make queryable. Defaults to all.
 * @param timeout Longest time for one statement.
 * @param maxRows Most rows in one result.
 * @param maxTargets Most objects that one statement may change.
 */
@ConfigurationProperties(prefix = "rql", ignoreUnknownFields = false)
record RqlProperties(
    @DefaultValue("false") boolean enabled,
    @DefaultValue("false") boolean mutations,
    @DefaultValue List<String> packages,
    @DefaultValue Set<String> beans,
    @DefaultValue("false") boolean privateFields,
    @DefaultValue("false") boolean computedGetters,
    @DefaultValue("false") boolean entityWrites,
    @DefaultValue List<String> secretNames,
    @DefaultValue List<String> allowedMethods,
    @DefaultValue({"console", "loggers", "threads", "thread-pools", "profiler", "heap", "mbeans"})
        Set<JvmPart> jvm,
    @DefaultValue("2s") Duration timeout,
    @DefaultValue("50") int maxRows,
    @DefaultValue("20") int maxTargets,
    @DefaultValue MBeans mbeans,
    @DefaultValue Mcp mcp) {

  /** A module of {@link org.rql4j.jvm.Jvm}. */
  enum JvmPart {
    CONSOLE,
    LOGGERS,
    THREADS,
    THREAD_POOLS,
    PROFILER,
    HEAP,
    MBEANS
  }

  /**
   * What queries may do to MBeans.
   *
   * @param writes Attributes that queries may set, each as "domain:key=value#Attribute".
   * @param operations Operations that queries may call, each as "domain:key=value#operation(int)".
   */
  record MBeans(@DefaultValue List<String> writes, @DefaultValue List<String> operations) {}

  /**
   * A person who may connect.
   *
   * @param token The person's bearer token, of 16 or more characters.
   * @param readOnly Whether the token can change nothing.
   * @param authorities What Spring Security grants the person in a call, such as ROLE_ADMIN.
   */
  record User(
      @Nullable String token,
      @DefaultValue("false") boolean readOnly,
      @DefaultValue List<String> authorities) {}

  /**
   * The MCP server, which has a port of its own.
   *
   * @param enabled Whether to serve the tools over MCP. Defaults to whether a token is given.
   * @param token Bearer token that all clients share, of 16 or more characters.
   * @param users People by name, each with a token, and optionally read-only and authorities.
   * @param port Port to listen on, or 0 for a free one.
   * @param address Address to listen on. The traffic is not encrypted.
   * @param allowedHosts Further names that a request's Host header may have.
   */
  record Mcp(
      @Nullable Boolean enabled,
      @Nullable String token,
      @DefaultValue Map<String, User> users,
      @DefaultValue("7777") int port,
      @DefaultValue("127.0.0.1") String address,
      @DefaultValue List<String> allowedHosts) {
    boolean hasSharedToken() {
      return token != null && !token.isEmpty();
    }

    boolean hasToken() {
      return hasSharedToken() || !users.isEmpty();
    }
  }
}
