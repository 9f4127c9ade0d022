package org.rql4j.spring;

import static java.util.Objects.requireNonNullElse;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.rql4j.jvm.Jvm;
import org.rql4j.jvm.MBeansModule;
import org.springframework.util.ClassUtils;

/** The entries of {@code rql.mbeans.writes} and {@code rql.mbeans.operations}. */
final class AllowedMBeans {
  private static final Pattern WRITE = Pattern.compile("(.+:.+)#([^#()]+)");
  private static final Pattern OPERATION = Pattern.compile(WRITE + "(?:\\((.*)\\))?");

  private AllowedMBeans() {}

  static MBeansModule module(RqlProperties.MBeans allowed) {
    MBeansModule module = Jvm.mbeans();
    for (String entry : allowed.writes()) {
      Matcher parts = parse(WRITE, entry, "writes", "Attribute");
      module = module.allowWrite(parts.group(1), parts.group(2));
    }
    for (String entry : allowed.operations()) {
      Matcher parts = parse(OPERATION, entry, "operations", "operation(int,java.lang.String)");
      Class<?>[] types =
          Stream.of(requireNonNullElse(parts.group(3), "").split(","))
              .filter(name -> !name.isBlank())
              .map(name -> ClassUtils.resolveClassName(name.strip(), null))
              .toArray(Class<?>[]::new);
      module = module.allowOperation(parts.group(1), parts.group(2), types);
    }
    return module;
  }

  private static Matcher parse(Pattern form, String entry, String property, String member) {
    Matcher parts = form.matcher(entry);
    if (!parts.matches()) {
      throw new IllegalArgumentException(
          "rql.mbeans.%s: '%s' is not of the form domain:key=value#%s. Give an entry with commas as %s[0]"
              .formatted(property, entry, member, property));
    }
    return parts;
  }
}
