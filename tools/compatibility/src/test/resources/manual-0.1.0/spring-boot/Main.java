package library;

import java.util.*;
import org.rql4j.module.RqlModule;
import org.rql4j.spring.RqlToolCallbacks;
import org.springframework.ai.chat.model.ToolContext;
import org.springframework.ai.tool.ToolCallback;
import org.springframework.boot.*;
import org.springframework.boot.autoconfigure.*;
import org.springframework.context.annotation.*;

@SpringBootApplication
public class Main {
  public static class Catalog {
    public Map<String, String> getByIsbn() {
      return Map.of("978-7", "Volume 7", "978-8", "Volume 8");
    }
  }

  @Bean
  Catalog catalog() {
    return new Catalog();
  }

  // From the manual:
  @Bean
  RqlModule catalogModule(Catalog catalog) {
    return context -> context.addSource("books", catalog::getByIsbn);
  }

  public static void main(String[] args) {
    try (var application = SpringApplication.run(Main.class, "--rql.enabled=true", "--spring.main.banner-mode=off")) {
      RqlToolCallbacks rql = application.getBean(RqlToolCallbacks.class);
      // From the manual:
      List<ToolCallback> tools = rql.list();
      ToolContext context = new ToolContext(Map.of(RqlToolCallbacks.CALLER, "support-bot"));

      System.out.println(tools.get(0).call("{\"query\": \"books | count\"}", context));
    }
  }
}
