package org.rql4j.internal.run;

/** Puts "a" or "an" before a type's name in a message. */
public final class Articles {
  private Articles() {}

  public static String before(String noun) {
    // "U" is left out: a User, a UUID and a URI are the common cases.
    return (!noun.isEmpty() && "AEIOaeio".indexOf(noun.charAt(0)) >= 0 ? "an " : "a ") + noun;
  }
}
