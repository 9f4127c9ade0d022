package org.rql4j.spring.sources;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.catalina.Container;
import org.apache.catalina.Context;
import org.apache.catalina.Session;
import org.jspecify.annotations.Nullable;
import org.rql4j.adapter.MemberTable;
import org.rql4j.adapter.TypeRef;
import org.springframework.context.ApplicationContext;

/** The source {@code sessions}: those of an embedded Tomcat. Nothing in it gives a session's id. */
final class SessionListing extends Listing<SessionListing.Item> {
  private static final String SECURITY_CONTEXT = "SPRING_SECURITY_CONTEXT";

  private final ApplicationContext application;

  record Item(Session session) {
    /** Empty once the session has ended. */
    Map<String, Object> attributes() {
      var attributes = new TreeMap<String, Object>();
      try {
        var http = session.getSession();
        for (String name : Collections.list(http.getAttributeNames())) {
          Object value = http.getAttribute(name);
          if (value != null) {
            attributes.put(name, value);
          }
        }
      } catch (IllegalStateException ended) {
        attributes.clear();
      }
      return attributes;
    }

    @Nullable String user() {
      Object login = Accessors.read(attributes().get(SECURITY_CONTEXT), "getAuthentication");
      return (String) Accessors.read(login != null ? login : session.getPrincipal(), "getName");
    }

    /** Spring's own attributes hold the id, cookies and tokens. */
    Map<String, Object> ownAttributes() {
      Map<String, Object> own = attributes();
      String id = session.getIdInternal();
      own.keySet().removeIf(name -> name.startsWith("SPRING_") || name.startsWith("org.spring"));
      own.values()
          .removeIf(value -> value instanceof String text && id != null && text.contains(id));
      return Collections.unmodifiableMap(own);
    }
  }

  SessionListing(ApplicationContext application) {
    super(Item.class, "sessions", "HttpSession", "the HTTP sessions, without their ids");
    this.application = application;
  }

  @Override
  List<Item> items() {
    var items = new ArrayList<Item>();
    if (Accessors.read(application, "getWebServer", "getTomcat", "getHost")
        instanceof Container host) {
      for (Container child : host.findChildren()) {
        if (child instanceof Context web && web.getManager() != null) {
          Stream.of(web.getManager().findSessions()).map(Item::new).forEach(items::add);
        }
      }
    }
    items.sort(Comparator.comparing(item -> item.session.getCreationTimeInternal()));
    return items;
  }

  @Override
  void addMembers(MemberTable<Item> members) {
    members.add("user", String.class, Item::user);
    members.add(
        "created",
        Instant.class,
        item -> Instant.ofEpochMilli(item.session.getCreationTimeInternal()));
    members.add(
        "lastAccessed",
        Instant.class,
        item -> Instant.ofEpochMilli(item.session.getThisAccessedTimeInternal()));
    members.add(
        "timeout",
        Duration.class,
        item -> Duration.ofSeconds(item.session.getMaxInactiveInterval()));
    members
        .add("attributes", new TypeRef<Map<String, Object>>() {}, Item::ownAttributes)
        .describe("the application's own");
    members.explicitOnly("attributes");
  }
}
