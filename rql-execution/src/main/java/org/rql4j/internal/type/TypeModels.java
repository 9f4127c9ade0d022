package org.rql4j.internal.type;

import java.lang.reflect.AccessibleObject;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** One engine's models, made on first use. Thread-safe. */
public final class TypeModels {
  private static final int SLOTS = 4096;

  /** Hash codes of classes differ from one JVM to the next, so a shared slot must cost little. */
  private static final int MAX_PROBES = 4;

  private final TypeRules rules;
  private final Secrets secrets;
  private final Set<Class<?>> met =
      Collections.synchronizedSet(Collections.newSetFromMap(new WeakHashMap<>()));

  /** In front of the cache, because each value of each query asks. Races are harmless. */
  private final @Nullable TypeModel[] slots = new TypeModel[SLOTS];

  private final PerClass<Map<AccessibleObject, Accessor>> accessors =
      new PerClass<>() {
        @Override
        protected Map<AccessibleObject, Accessor> compute(Class<?> type) {
          return new ConcurrentHashMap<>();
        }
      };

  private final PerClass<TypeModel> models =
      new PerClass<>() {
        @Override
        protected TypeModel compute(Class<?> type) {
          var modeller = new TypeModeller(type, rules, secrets, accessors);
          met.add(type);
          return new TypeModel(modeller);
        }
      };

  public TypeModels(TypeRules rules) {
    this.rules = rules;
    this.secrets = new Secrets(rules.policy());
  }

  /** The model of a class. An adapter's mistake about it is thrown from here. */
  public TypeModel of(Class<?> type) {
    TypeModel model = slots[type.hashCode() & (SLOTS - 1)];
    return model != null && model.type() == type ? model : lookUp(type);
  }

  private TypeModel lookUp(Class<?> type) {
    int home = type.hashCode();
    for (int probe = 0; probe < MAX_PROBES; probe++) {
      int slot = (home + probe) & (SLOTS - 1);
      TypeModel model = slots[slot];
      if (model == null) {
        model = models.get(type);
        if (PerClass.lifetimeOf(type) == PerClass.Lifetime.LASTING) {
          slots[slot] = model;
        }
        return model;
      } else if (model.type() == type) {
        return model;
      }
    }
    return models.get(type);
  }

  /** The classes modelled so far, in order of name. */
  public List<Class<?>> met() {
    var classes = new ArrayList<Class<?>>();
    synchronized (met) {
      classes.addAll(met);
    }
    classes.sort(Comparator.comparing(Class::getName));
    return classes;
  }

  public TypeRules rules() {
    return rules;
  }

  public TypeNames names() {
    return rules.names();
  }

  public Secrets secrets() {
    return secrets;
  }

  /** Whether the class belongs to the JDK. */
  public static boolean isJdk(Class<?> type) {
    return Openness.isJdk(type);
  }
}
