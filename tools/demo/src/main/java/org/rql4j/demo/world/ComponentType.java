package org.rql4j.demo.world;

import java.util.List;
import java.util.Optional;

/** A kind of component that an object can be given. */
public final class ComponentType<T extends Component> {
  public static final ComponentType<AudioSource> AUDIO_SOURCE =
      new ComponentType<>(AudioSource.class, AudioSource::new);
  public static final ComponentType<Collider> COLLIDER =
      new ComponentType<>(Collider.class, Collider::new);
  public static final ComponentType<Light> LIGHT = new ComponentType<>(Light.class, Light::new);
  public static final ComponentType<MeshRenderer> MESH_RENDERER =
      new ComponentType<>(MeshRenderer.class, MeshRenderer::new);
  public static final ComponentType<Rigidbody> RIGIDBODY =
      new ComponentType<>(Rigidbody.class, Rigidbody::new);

  /** Every kind, by name. */
  public static final List<ComponentType<?>> ALL =
      List.of(AUDIO_SOURCE, COLLIDER, LIGHT, MESH_RENDERER, RIGIDBODY);

  private final Class<T> type;
  private final Constructor<T> constructor;

  private interface Constructor<T> {
    T create(int id, GameObject object);
  }

  private ComponentType(Class<T> type, Constructor<T> constructor) {
    this.type = type;
    this.constructor = constructor;
  }

  /** The kind whose class has this simple name, in any case. */
  public static Optional<ComponentType<?>> named(String name) {
    return ALL.stream().filter(kind -> kind.toString().equalsIgnoreCase(name)).findFirst();
  }

  /** The class of these components. */
  public Class<T> type() {
    return type;
  }

  T create(int id, GameObject object) {
    return constructor.create(id, object);
  }

  @Override
  public String toString() {
    return type.getSimpleName();
  }
}
