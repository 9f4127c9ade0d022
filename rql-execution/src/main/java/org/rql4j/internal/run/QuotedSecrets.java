package org.rql4j.internal.run;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.type.Member;
import org.rql4j.internal.type.TypeModels;

/**
 * Tells whether an exception's message quotes a secret of the object that threw it, as a parser's
 * does without giving it a name. It reads fields, private ones too, so no code of the host's runs.
 */
final class QuotedSecrets {
  private static final int MAX_DEPTH = 3;

  private final Run run;
  private final String message;
  private int allowance = 500;

  private QuotedSecrets(Run run, String message) {
    this.run = run;
    this.message = message;
  }

  static boolean areIn(Run run, String message, Object owner) {
    try {
      return run.secrets().enabled() && new QuotedSecrets(run, message).search(owner, false, 0);
    } catch (ReflectiveOperationException | RuntimeException | LinkageError unreadable) {
      return true;
    }
  }

  private boolean search(@Nullable Object value, boolean secret, int depth)
      throws ReflectiveOperationException {
    if (value instanceof String || value instanceof char[]) {
      String text = value instanceof char[] chars ? new String(chars) : (String) value;
      return secret && !text.isEmpty() && message.contains(text);
    } else if (value == null || depth == MAX_DEPTH) {
      return false;
    } else if (value instanceof Map<?, ?> map && TypeModels.isJdk(map.getClass())) {
      for (var entries = map.entrySet().iterator(); entries.hasNext() && --allowance > 0; ) {
        Map.Entry<?, ?> entry = entries.next();
        boolean named = entry.getKey() instanceof String key && run.secrets().isSecretName(key);
        if ((secret || named) && search(entry.getValue(), true, depth + 1)) {
          return true;
        }
      }
    }
    for (Class<?> type = value.getClass();
        type != null && !TypeModels.isJdk(type) && allowance > 0;
        type = type.getSuperclass()) {
      for (Field field : type.getDeclaredFields()) {
        if (!Modifier.isStatic(field.getModifiers())
            && --allowance > 0
            && field.trySetAccessible()
            && search(field.get(value), secret || isSecret(value, field, depth), depth + 1)) {
          return true;
        }
      }
    }
    return false;
  }

  private boolean isSecret(Object owner, Field field, int depth) {
    Member member = depth == 0 ? run.model(owner).members().find(field.getName()) : null;
    return member == null
        ? run.secrets().isSecretName(field.getName())
        : member.has(Member.Trait.SECRET) || member.has(Member.Trait.SECRET_NAME);
  }
}
