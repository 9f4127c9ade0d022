package org.rql4j.internal.data;

/** A live map or list over a container of a JSON tree. Each read makes a new view. */
public interface JsonView {
  /** The container, which is the same for all views of it. */
  Object node();
}
