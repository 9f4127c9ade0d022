package org.rql4j.internal.hint;

import org.rql4j.internal.run.Run;
import org.rql4j.internal.type.TypeModel;
import org.rql4j.result.Code;

/** Speaks up where a query treats an object as a list or map, and it may well be one. */
public final class ContainerHints {
  static final String ADVICE = "the host can make it readable with a ContainerAdapter";

  private ContainerHints() {}

  public static void warnIfUnread(Run run, Object value) {
    TypeModel model = run.model(value);
    if (model.resemblesContainer() && run.warnings().isFirst(Code.UNSUPPORTED, model.name())) {
      run.warnings()
          .add(
              Code.UNSUPPORTED,
              model.name() + " looks like a container, but the engine cannot reach its elements",
              ADVICE,
              null);
    }
  }
}
