package com.example.library;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;

@Entity
public class Branch {
  @Id private Long id;
  private String name;

  protected Branch() {}

  public Long getId() {
    return id;
  }

  public String getName() {
    return name;
  }
}
