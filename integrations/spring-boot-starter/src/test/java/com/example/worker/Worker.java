package com.example.worker;

import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.rql4j.Engine;
import org.rql4j.tools.AgentTools;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.EnableAutoConfiguration;

/** An application without a web server, a database or any other library. It reads every source. */
@EnableAutoConfiguration
public class Worker implements Supplier<String> {
  @Override
  public String get() {
    Thread thread = Thread.currentThread();
    ClassLoader before = thread.getContextClassLoader();
    thread.setContextClassLoader(Worker.class.getClassLoader());
    try (var context =
        SpringApplication.run(
            Worker.class,
            "--spring.main.banner-mode=off",
            "--spring.main.register-shutdown-hook=false",
            "--rql.enabled=true",
            "--rql.timeout=60s",
            "--rql.jvm=threads",
            "--rql.mcp.port=0",
            "--rql.mcp.token=a-token-for-the-tests")) {
      AgentTools tools = context.getBean(AgentTools.class);
      return context.getBean(Engine.class).sourceNames().stream()
          .map(name -> name + tools.call(AgentTools.QUERY, Map.of("query", name), null).text())
          .collect(Collectors.joining("\n", context.getClass().getSimpleName(), ""));
    } finally {
      thread.setContextClassLoader(before);
    }
  }
}
