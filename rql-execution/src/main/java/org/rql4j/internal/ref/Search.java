package org.rql4j.internal.ref;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.run.Trail;
import org.rql4j.internal.value.ClassFilter;
import org.rql4j.internal.value.Lists;
import org.rql4j.internal.value.Visitor;
import org.rql4j.module.Source;

/** One search in what the sources lead to. It ends at the first find, unless it is for all. */
final class Search implements GraphWalk.Finder {
  /** How many objects a search that is only worth a try looks at. */
  static final int SHORT = 20_000;

  /** How many further objects are searched for a second find. */
  static final int LONG = 200_000;

  private static final int MAX_FOUND = 100;

  private final Run run;
  private final Predicate<Object> wanted;
  private final List<Located> found = new ArrayList<>();
  private Set<String> getters = Set.of();
  private int most = 1;
  private long limit;
  private long looked;

  /** It gives up after {@code limit} objects, or as many elements of one list. */
  Search(Run run, Predicate<Object> wanted, long limit) {
    this.run = run;
    this.wanted = wanted;
    this.limit = limit;
  }

  Search forAll() {
    most = MAX_FOUND;
    return this;
  }

  /** Also follows the explicit-only members of these names. */
  Search through(Set<String> names) {
    getters = names;
    return this;
  }

  /**
   * Looks through the sources' own elements, which takes no memory, and failing that below them.
   */
  List<Located> fromSources() {
    List<Located> roots = inSources();
    return found.isEmpty() ? below(roots) : found;
  }

  /** Looks through the sources' own elements, and gives the sources. */
  List<Located> inSources() {
    var roots = new ArrayList<Located>();
    for (Source source : run.host().sources().values()) {
      Located root = found.size() < most ? Located.of(run, source) : null;
      if (root == null) {
        continue;
      } else if (root.value() instanceof List<?> || root.value() instanceof Object[]) {
        Lists.each(run, root.value(), new ClassFilter(run, null), new Elements(root.trail()));
      }
      roots.add(root);
    }
    return roots;
  }

  /** Looks at the spots and, unless one of them is wanted, at all that they lead to. */
  List<Located> below(List<Located> roots) {
    if (roots.size() == 1 && wanted.test(roots.get(0).value())) {
      return roots;
    }
    long mark = run.meter().mark();
    var walk = new GraphWalk(run, this, limit);
    walk.follow(getters);
    if (roots.stream().allMatch(root -> walk.offer(root.value(), root.trail()))) {
      walk.finish();
    }
    run.meter().dropTo(mark);
    return found;
  }

  @Override
  public boolean lookAt(Object object, Trail trail) {
    if (wanted.test(object)) {
      add(object, trail);
      limit = Math.min(limit, looked + LONG);
    }
    return found.size() < most && ++looked < limit;
  }

  private void add(Object object, Trail trail) {
    if (found.stream().noneMatch(spot -> spot.value() == object)) {
      found.add(new Located(object, trail));
    }
  }

  private final class Elements implements Visitor {
    private final Trail list;
    private int position;

    Elements(Trail list) {
      this.list = list;
    }

    @Override
    public boolean accept(@Nullable Object element) {
      run.meter().tick();
      if (element != null && wanted.test(element)) {
        add(element, list.then(position));
      }
      return found.size() < most && ++position < limit;
    }
  }
}
