package com.late;

import java.io.BufferedReader;
import java.io.InputStreamReader;
import org.springframework.context.annotation.AnnotationConfigApplicationContext;

/** Starts Spring, without Boot, when it is told to. */
public class Late {
  private int size = 4;

  public static void main(String[] args) throws Exception {
    var in = new BufferedReader(new InputStreamReader(System.in));
    System.out.println("ready");
    in.readLine();
    try (var context = new AnnotationConfigApplicationContext(Late.class)) {
      System.out.println("started");
      in.readLine();
    }
  }
}
