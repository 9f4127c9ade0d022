package com.example.library;

import jakarta.persistence.ElementCollection;
import jakarta.persistence.Entity;
import jakarta.persistence.FetchType;
import jakarta.persistence.Id;
import jakarta.persistence.ManyToOne;
import java.util.ArrayList;
import java.util.List;

@Entity
public class Loan {
  @Id private Long id;
  private String reader;

  @ManyToOne(fetch = FetchType.LAZY)
  private Branch branch;

  @ElementCollection private List<Integer> fees = new ArrayList<>();
  @ElementCollection private List<String> notes = new ArrayList<>();

  protected Loan() {}

  public Long getId() {
    return id;
  }

  public String getReader() {
    return reader;
  }

  public void setReader(String reader) {
    this.reader = reader;
  }

  public Branch getBranch() {
    return branch;
  }

  public List<Integer> getFees() {
    return fees;
  }

  public void setFees(List<Integer> fees) {
    this.fees = fees;
  }

  public List<String> getNotes() {
    return List.copyOf(notes);
  }

  public int getTotal() {
    return fees.stream().mapToInt(Integer::intValue).sum();
  }

  int waive() {
    int total = getTotal();
    fees.clear();
    return total;
  }
}
