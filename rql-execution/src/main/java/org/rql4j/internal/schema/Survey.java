package org.rql4j.internal.schema;

import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.data.Document;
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

  Survey(Run run) {
    this.run = run;
    for (Source source : run.host().sources().values()) {
      sources.add(
          new Manifest.SourceDescriptor(source.name(), typeOf(source), source.description()));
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

  List<TypeModel> known() {
    return known.all();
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
      declared = value instanceof Document ? null : declared;
    } catch (RqlException unreadable) {
      found = "?";
    }
    return declared == null ? found : source.many() ? "List<" + declared + ">" : declared;
  }

  private String typeOf(String source, Object value) {
    Kind kind = run.kind(value);
    if (value instanceof Document) {
      return commonType(source, List.of(value));
    } else if (!kind.isCollection()) {
      return nameRoot(value.getClass());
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
    boolean named = Modifier.isPublic(value.getClass().getModifiers());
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
    } else if (sample.stream().allMatch(Document.class::isInstance)) {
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
