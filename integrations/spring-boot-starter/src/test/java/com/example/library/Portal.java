package com.example.library;

import jakarta.servlet.http.HttpSession;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;

@RestController
public class Portal {
  private final Branches branches;

  /** The leak: nothing is ever removed. */
  private final Map<Integer, Visit> visits = new ConcurrentHashMap<>();

  public record Visit(int branch, String name) {}

  Portal(Branches branches) {
    this.branches = branches;
  }

  @GetMapping("/branches/{id}")
  public Visit branch(@PathVariable int id, HttpSession session) {
    session.setAttribute("lastBranch", id);
    session.setAttribute("link", "/branches;" + session.getId());
    return record(new Visit(id, branches.nameOf(id)));
  }

  public Visit record(Visit visit) {
    visits.put(visits.size(), visit);
    return visit;
  }
}
