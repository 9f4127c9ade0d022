package com.example.library;

import java.util.LinkedHashMap;
import java.util.Map;
import org.rql4j.annotation.RqlInclude;
import org.springframework.stereotype.Component;

@Component
public class Catalog {
  private final Map<String, Book> byIsbn = new LinkedHashMap<>();

  public record Book(String title, int waiting) {}

  Catalog() {
    for (int i = 0; i < 100_000; i++) {
      byIsbn.put("978-" + i, new Book("Volume " + i, i % 40_000 == 7 ? 12 + i / 40_000 : i % 3));
    }
  }

  public Map<String, Book> getByIsbn() {
    return byIsbn;
  }

  @RqlInclude
  public int getSize() {
    return byIsbn.size();
  }
}
