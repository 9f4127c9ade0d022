package org.rql4j.internal.mutate;

import org.jspecify.annotations.Nullable;
import org.rql4j.result.Code;

/** Why an assignment cannot be made. Whoever catches it knows which one, and on what target. */
final class PlanningError extends RuntimeException {
  private static final long serialVersionUID = 1;

  final Code code;
  final String reason;
  final @Nullable String hint;

  /** Set if it is the target itself that lacks this member. */
  @Nullable String absentMember;

  PlanningError(Code code, String reason, @Nullable String hint) {
    super(null, null, false, false);
    this.code = code;
    this.reason = reason;
    this.hint = hint;
  }
}
