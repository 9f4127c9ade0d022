package org.rql4j.adapter;

/**
 * One call of a method. A method that is allowed by annotation receives it by declaring a parameter
 * of this type, which queries do not see. It is valid only during that call.
 */
public interface Invocation extends Arguments {
  /** Says how to take this call back and how to repeat it. Without this it cannot be undone. */
  void undoable(Runnable undo, Runnable redo);

  /** Says that this call changed nothing that undo needs to know about. */
  void nothingToUndo();
}
