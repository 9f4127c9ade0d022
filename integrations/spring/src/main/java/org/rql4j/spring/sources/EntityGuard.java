package org.rql4j.spring.sources;

import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rql4j.change.BatchValidator;
import org.rql4j.change.Change;
import org.rql4j.change.ChangeBatch;

/**
 * Refuses to set anything on a JPA entity. Hibernate saves a managed entity's changes with its
 * transaction, where undo cannot follow, and nothing tells whether some thread's session holds it.
 */
final class EntityGuard implements BatchValidator {
  private static final Set<String> PERSISTENT =
      Set.of("jakarta.persistence.Entity", "jakarta.persistence.Embeddable");

  @Override
  public @Nullable String refusal(ChangeBatch batch) {
    for (Change.Assignment set : batch.assignments()) {
      if (isPersistent(set.owner().getClass()) || isPersistent(set.target().getClass())) {
        return "'%s' belongs to a JPA entity, so Hibernate may save the change to the database. Call a method of the application instead, or, with the starter, set rql.entity-writes"
            .formatted(set.member());
      }
    }
    return null;
  }

  private static boolean isPersistent(@Nullable Class<?> type) {
    return type != null
        && (Stream.of(type.getDeclaredAnnotations())
                .anyMatch(each -> PERSISTENT.contains(each.annotationType().getName()))
            || isPersistent(type.getSuperclass()));
  }
}
