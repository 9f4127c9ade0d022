package com.example.library;

import java.util.List;
import org.springframework.data.jpa.repository.JpaRepository;

public interface Loans extends JpaRepository<Loan, Long> {
  List<Loan> getByReaderNotNull();
}
