package org.rql4j.libraries;

import com.google.auto.value.AutoValue;
import java.util.List;

/** One model, as three annotation processors write it. */
final class Models {
  private Models() {}

  @lombok.Value
  static class LombokTown {
    String city;
    int zip;
  }

  @lombok.Data
  @lombok.AllArgsConstructor
  static class LombokParcel {
    private String label;
    private int weight;
    private LombokTown to;
    private List<LombokParcel> inside;
  }

  @AutoValue
  abstract static class AutoTown {
    abstract String city();

    abstract int zip();
  }

  @AutoValue
  abstract static class AutoParcel {
    public abstract String getLabel();

    public abstract int getWeight();

    public abstract AutoTown getTo();

    public abstract com.google.common.collect.ImmutableList<AutoParcel> getInside();
  }

  @org.immutables.value.Value.Immutable(prehash = true)
  abstract static class Place {
    abstract String city();

    abstract int zip();
  }

  @org.immutables.value.Value.Immutable
  interface Crate {
    String label();

    int weight();

    Place to();

    List<Crate> inside();
  }

  static AutoTown autoTown(String city, int zip) {
    return new AutoValue_Models_AutoTown(city, zip);
  }

  static AutoParcel autoParcel(String label, int weight, AutoTown to, List<AutoParcel> inside) {
    return new AutoValue_Models_AutoParcel(
        label, weight, to, com.google.common.collect.ImmutableList.copyOf(inside));
  }
}
