package org.rql4j.internal.ref;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.rql4j.internal.run.Run;
import org.rql4j.internal.run.Trail;
import org.rql4j.internal.value.Gate;
import org.rql4j.internal.value.Lists;
import org.rql4j.internal.value.Visitor;
import org.rql4j.module.Source;

/** One search for an object in what the sources lead to. */
final class Search implements GraphWalk.Finder {
  private final Run run;
  private final Predicate<Object> wanted;
  private final long limit;
  private long looked;
  private @Nullable Spot found;

  /** It gives up after {@code limit} objects, or as many elements of one list. */
  Search(Run run, Predicate<Object> wanted, long limit) {
    this.run = run;
    this.wanted = wanted;
    this.limit = limit;
  }

  /** Looks through the sources' own elements, which takes no memory, and then below them. */
  @Nullable Spot fromSources() {
    var roots = new ArrayList<Spot>();
    for (Source source : run.host().sources().values()) {
      Spot root = Spot.of(run, source);
      if (root == null) {
        continue;
      } else if (root.value() instanceof List<?> || root.value() instanceof Object[]) {
        Lists.each(run, root.value(), new Gate(run, null), new Elements(root.trail()));
      }
      if (found != null) {
        return found;
      }
      roots.add(root);
    }
    return below(roots);
  }

  /** Looks at the spots and at all that they lead to, nearest first. */
  @Nullable Spot below(List<Spot> roots) {
    long mark = run.meter().mark();
    var walk = new GraphWalk(run, this, limit);
    if (roots.stream().allMatch(root -> walk.offer(root.value(), root.trail()))) {
      walk.finish();
    }
    run.meter().dropTo(mark);
    return found;
  }

  @Override
  public boolean lookAt(Object object, Trail trail) {
    if (wanted.test(object)) {
      found = new Spot(object, trail);
    }
    return found == null && ++looked < limit;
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
        found = new Spot(element, list.then(position));
      }
      return found == null && ++position < limit;
    }
  }
}
