package com.shop;

public class Plugin {
  private static int made;
  private final int number = ++made;
}
