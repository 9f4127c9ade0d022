package com.example.library;

import jakarta.persistence.Basic;
import jakarta.persistence.Entity;
import jakarta.persistence.FetchType;
import jakarta.persistence.Id;

/** An entity that Hibernate enhances before it is loaded, so that its getter fetches. */
@Entity
public class Notice {
  @Id private Long id;

  @Basic(fetch = FetchType.LAZY)
  private boolean isLate;

  protected Notice() {}

  public Long getId() {
    return id;
  }

  public boolean isLate() {
    return isLate;
  }
}
