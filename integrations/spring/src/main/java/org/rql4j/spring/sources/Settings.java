package org.rql4j.spring.sources;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.rql4j.access.SecretRule;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.origin.Origin;
import org.springframework.boot.origin.OriginLookup;
import org.springframework.core.annotation.AnnotationUtils;
import org.springframework.core.env.CompositePropertySource;
import org.springframework.core.env.ConfigurableEnvironment;
import org.springframework.core.env.EnumerablePropertySource;
import org.springframework.core.env.PropertySource;
import org.springframework.core.env.StandardEnvironment;
import org.springframework.core.env.SystemEnvironmentPropertySource;

/** The properties of an environment, each with every place that defines it. */
final class Settings {
  private static final Pattern PLACEHOLDER = Pattern.compile("\\$\\{([^${}:]++)");
  private static final Pattern SEPARATOR = Pattern.compile("[-_.\\[\\]]");
  private static final Set<String> FRAMEWORK_PREFIXES =
      Set.of("spring", "server", "logging", "management");
  private static final boolean BOOT =
      SpringSources.isPresent("org.springframework.boot.origin.OriginLookup");

  private final ConfigurableEnvironment environment;
  private final Singletons singletons;
  private final SecretRule secrets;

  /** A property as one source spells and defines it. */
  record Definition(EnumerablePropertySource<?> source, String key) {
    @Nullable String text() {
      Object value = source.getProperty(key);
      return value == null ? null : value.toString();
    }

    /** Such as a file and a line, where Spring Boot knows it. */
    @Nullable String origin() {
      Origin origin = BOOT ? OriginLookup.getOrigin(source, key) : null;
      return origin == null ? null : origin.toString();
    }

    boolean isVariable() {
      return source instanceof SystemEnvironmentPropertySource;
    }

    /** Whether it is the process's, which has far more than what is meant for the application. */
    boolean isAmbient() {
      return isVariable()
          || source.getName().equals(StandardEnvironment.SYSTEM_PROPERTIES_PROPERTY_SOURCE_NAME);
    }
  }

  /** The first definition counts. */
  record Property(String name, List<Definition> definitions) {}

  Settings(ConfigurableEnvironment environment, Singletons singletons, SecretRule secrets) {
    this.environment = environment;
    this.singletons = singletons;
    this.secrets = secrets;
  }

  /**
   * The application's properties, by name. A variable or system property is among them only under a
   * prefix that the application uses: the rest may be secrets whose names do not say so.
   */
  List<Property> ofApplication() {
    Collection<Property> all = all();
    var prefixes = new HashSet<>(FRAMEWORK_PREFIXES);
    for (Property property : all) {
      if (!property.definitions.stream().allMatch(Definition::isAmbient)) {
        prefixes.add(prefixOf(property.name));
      }
    }
    if (BOOT) {
      for (Object bean : singletons.all().values()) {
        var bound = AnnotationUtils.findAnnotation(bean.getClass(), ConfigurationProperties.class);
        if (bound != null) {
          prefixes.add(prefixOf(bound.prefix()));
        }
      }
    }
    return all.stream()
        .filter(property -> prefixes.contains(prefixOf(property.name)))
        .sorted(Comparator.comparing(Property::name))
        .toList();
  }

  /** Any property, in any spelling that Spring Boot binds. */
  @Nullable Property named(String name) {
    String wanted = letters(name);
    return all().stream()
        .filter(each -> letters(each.name).equals(wanted))
        .findFirst()
        .orElse(null);
  }

  /** The value with its placeholders filled in; a random one would differ from what was used. */
  @Nullable String resolved(Definition definition) {
    String text = definition.text();
    try {
      return text == null || text.contains("${random.")
          ? text
          : environment.resolvePlaceholders(text);
    } catch (IllegalArgumentException circular) {
      return text;
    }
  }

  boolean isSecret(String name) {
    return secrets.isSecretName(name);
  }

  boolean isSecret(Definition definition) {
    // The engine's rule spares a switch, such as allow-credentials=true.
    return (isSecret(definition.key)
            && secrets.isSecret(definition.key, requireNonNullElse(resolved(definition), "")))
        || refersToSecret(definition.text());
  }

  /** Whether a placeholder in the text leads to a secret, directly or through other properties. */
  boolean refersToSecret(@Nullable String text) {
    return refersToSecret(text, new HashSet<>());
  }

  private boolean refersToSecret(@Nullable String text, Set<String> seen) {
    Matcher placeholder = PLACEHOLDER.matcher(requireNonNullElse(text, ""));
    while (placeholder.find()) {
      String name = placeholder.group(1);
      if (isSecret(name)
          || (seen.add(name)
              && environment.getPropertySources().stream()
                  .anyMatch(
                      source ->
                          source instanceof EnumerablePropertySource
                              && source.getProperty(name) instanceof CharSequence inner
                              && refersToSecret(inner.toString(), seen)))) {
        return true;
      }
    }
    return false;
  }

  /** Whether the text has the value of a secret property in it. */
  boolean holdsSecret(String text) {
    return all().stream()
        .map(property -> property.definitions.get(0))
        .filter(this::isSecret)
        .map(this::resolved)
        .anyMatch(secret -> secret != null && !secret.isEmpty() && text.contains(secret));
  }

  private Collection<Property> all() {
    var definitions = new ArrayList<Definition>();
    environment.getPropertySources().forEach(source -> collect(source, definitions));
    // A file's spelling names the property, and tells which variables stand for it.
    var byKey = new LinkedHashMap<String, Property>();
    var byVariable = new HashMap<String, Property>();
    for (Definition each : definitions) {
      if (!each.isVariable()) {
        Property property =
            byKey.computeIfAbsent(
                relaxed(each.key), key -> new Property(each.key, new ArrayList<>()));
        byVariable.put(variableFor(relaxed(each.key)), property);
        byVariable.putIfAbsent(variableFor(each.key), property);
      }
    }
    for (Definition each : definitions) {
      Property property = each.isVariable() ? byVariable.get(variableFor(each.key)) : null;
      if (property == null) {
        String name =
            each.isVariable() ? each.key.toLowerCase(Locale.ROOT).replace('_', '.') : each.key;
        property =
            byKey.computeIfAbsent(relaxed(name), key -> new Property(name, new ArrayList<>()));
      }
      property.definitions.add(each);
    }
    return byKey.values();
  }

  private static void collect(PropertySource<?> source, List<Definition> definitions) {
    if (source instanceof CompositePropertySource composite) {
      composite.getPropertySources().forEach(part -> collect(part, definitions));
    } else if (source instanceof EnumerablePropertySource<?> enumerable) {
      for (String key : enumerable.getPropertyNames()) {
        definitions.add(new Definition(enumerable, key));
      }
    }
  }

  /**
   * Spring Boot takes {@code a.max-size}, {@code a.maxSize} and {@code a.max_size} for one name.
   */
  private static String relaxed(String name) {
    return BOOT ? name.toLowerCase(Locale.ROOT).replace("-", "").replace("_", "") : name;
  }

  private static String variableFor(String name) {
    return String.join("_", SEPARATOR.split(name.replace("]", ""))).toUpperCase(Locale.ROOT);
  }

  private static String letters(String name) {
    return SEPARATOR.matcher(name).replaceAll("").toLowerCase(Locale.ROOT);
  }

  private static String prefixOf(String name) {
    return letters(name.split("\\.", 2)[0]);
  }
}
