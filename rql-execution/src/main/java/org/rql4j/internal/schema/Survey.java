package org.rql4j.internal.schema;

import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.Container;
import org.rql4j.internal.data.Kind;
import org.rql4j.internal.data.MapEntry;
import org.rql4j.internal.hint.KnownTypes;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.type.Generics;
import org.rql4j.internal.type.TypeModel;
import org.rql4j.internal.type.TypeModels;
import org.rql4j.internal.type.TypeNames;
import org.rql4j.internal.value.Lists;
import org.rql4j.internal.value.SourceValues;
import org.rql4j.module.Source;
import org.rql4j.result.Manifest;
import org.rql4j.result.RqlException;
import org.rql4j.result.TypeDescriptor;

/** What an engine's sources hold, and the types that can be reached from them. */
final class Survey {
  private static final int MAX_TYPES = 200;
  private static final int SAMPLE_SIZE = 40_000;
  private static final int ELEMENTS_SAMPLED = 1_000;

  private final Run run;
  private final List<Manifest.SourceDescriptor> sources = new ArrayList<>();
  private final List<Class<?>> roots = new ArrayList<>();
  private final List<@Nullable Object> values = new ArrayList<>();
  private final List<TypeDescriptor> shapes = new ArrayList<>();
  private final KnownTypes known;
  private @Nullable String slowSource;

  Survey(Run run) {
    this.run = run;
    run.setPeeking(true);
    for (Source source : run.host().sources().values()) {
      sources.add(
          new Manifest.SourceDescriptor(source.name(), typeOf(source), source.description()));
      slowSource = slowSource == null && run.meter().isLate() ? source.name() : slowSource;
    }
    known = new KnownTypes(run, () -> values, SAMPLE_SIZE);
  }

  List<Manifest.SourceDescriptor> sources() {
    return sources;
  }

  /** The keys of sources that hold JSON objects. */
  List<TypeDescriptor> shapes() {
    return shapes;
  }

  /** The types that the sample shows, and those that the sources' own types lead to. */
  List<TypeModel> known() {
    var all = new LinkedHashSet<>(known.all());
    all.addAll(reached());
    return List.copyOf(all);
  }

  /** The source whose reading used up the time for a sample, if one did. */
  @Nullable String slowSource() {
    return slowSource;
  }

  /** Breadth first from the sources, through members, elements, keys and subclasses. */
  List<TypeModel> reached() {
    var reached = new LinkedHashMap<Class<?>, TypeModel>();
    var pending = new ArrayDeque<>(roots);
    var seen = new HashSet<Class<?>>();
    List<TypeModel> candidates =
        known.all().stream().sorted(Comparator.comparing(TypeModel::name)).toList();
    // What only a member of type Object leads to shows in the sample alone.
    var unexplained = new ArrayDeque<>(known.sampled());
    while (reached.size() < MAX_TYPES && !(pending.isEmpty() && unexplained.isEmpty())) {
      Class<?> type =
          TypeNames.nearestNamed(
              pending.isEmpty() ? unexplained.remove().type() : pending.remove());
      TypeModel model = seen.add(type) ? KnownTypes.describable(run, type) : null;
      if (model != null) {
        reached.put(type, model);
        pending.addAll(KnownTypes.neighbours(model));
        for (TypeModel candidate : candidates) {
          if (type != Object.class && type.isAssignableFrom(candidate.type())) {
            pending.add(candidate.type());
          }
        }
      }
    }
    return List.copyOf(reached.values());
  }

  private String typeOf(Source source) {
    String declared = source.type() == null ? null : nameRoot(source.type());
    String found;
    try {
      Object value = SourceValues.read(run, source);
      values.add(value);
      found = value == null ? "?" : typeOf(source.name(), value);
      declared = Container.isRecord(value) ? null : declared;
    } catch (RqlException unreadable) {
      found = "?";
    }
    return declared == null ? found : source.many() ? "List<" + declared + ">" : declared;
  }

  private String typeOf(String source, Object value) {
    Kind kind = run.kind(value);
    if (Container.isRecord(value)) {
      return commonType(source, List.of(value));
    } else if (!kind.isCollection()) {
      return nameRoot(value.getClass());
    } else if (Lists.knownSize(run, value) < 0) {
      return "List<?>";
    }
    var keys = new ArrayList<Object>();
    var elements = new ArrayList<Object>();
    Iterator<@Nullable Object> all = Lists.iterator(run, value);
    for (int i = 0; i < ELEMENTS_SAMPLED && all.hasNext(); i++) {
      Object element = all.next();
      if (kind == Kind.MAP && element instanceof MapEntry entry) {
        addIfValue(keys, entry.key());
        element = entry.value();
      }
      addIfValue(elements, element);
    }
    values.add(elements);
    String element = commonType(source, elements);
    if (kind == Kind.MAP) {
      return "Dictionary<" + commonType(source, keys) + ", " + element + ">";
    }
    boolean named =
        value instanceof Container || Modifier.isPublic(value.getClass().getModifiers());
    return named ? "List<" + element + ">" : "list of " + element;
  }

  private void addIfValue(List<Object> list, @Nullable Object value) {
    if (value != null && !run.kind(value).isNonValue()) {
      list.add(value);
    }
  }

  private String commonType(String source, List<Object> sample) {
    if (sample.isEmpty()) {
      return "object";
    } else if (sample.stream()
        .allMatch(each -> each instanceof Map && Shape.isDynamic(run, each))) {
      var shape = new Shape(run, source + " object");
      sample.forEach(shape::add);
      shapes.add(shape.descriptor());
      return source + " object";
    }
    Class<?> common = Object.class;
    for (Class<?> type : Generics.supertypes(TypeNames.nearestNamed(sample.get(0).getClass()))) {
      boolean telling = !TypeModels.isJdk(type) || type == sample.get(0).getClass();
      if (common == Object.class && telling && sample.stream().allMatch(type::isInstance)) {
        common = type;
      }
    }
    return nameRoot(common);
  }

  private String nameRoot(Class<?> type) {
    roots.add(type);
    return run.models().names().of(type);
  }
}
