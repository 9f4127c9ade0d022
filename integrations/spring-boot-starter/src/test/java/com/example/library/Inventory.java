package com.example.library;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.stream.Stream;
import org.springframework.boot.SpringApplication;
import org.springframework.web.servlet.mvc.method.RequestMappingInfoHandlerMapping;
import org.springframework.web.servlet.mvc.method.annotation.RequestMappingHandlerAdapter;

/** Starts the application, and writes what it consists of to a file. */
public final class Inventory {
  private Inventory() {}

  public static void main(String[] args) throws IOException {
    var lines = new ArrayList<String>();
    try (var context =
        SpringApplication.run(LibraryApplication.class, "--spring.config.name=library", args[1])) {
      lines.add("web " + context.getClass().getSimpleName());
      for (var each : context.getBean(RequestMappingHandlerAdapter.class).getMessageConverters()) {
        lines.add("converter " + each.getClass().getName() + each.getSupportedMediaTypes());
      }
      context.getBeansOfType(RequestMappingInfoHandlerMapping.class).values().stream()
          .flatMap(mapping -> mapping.getHandlerMethods().keySet().stream())
          .map(mapping -> "endpoint " + mapping)
          .sorted()
          .forEach(lines::add);
      Stream.of(context.getBeanDefinitionNames())
          .sorted()
          .forEach(name -> lines.add("bean " + name));
    }
    Files.write(Path.of(args[0]), lines);
  }
}
