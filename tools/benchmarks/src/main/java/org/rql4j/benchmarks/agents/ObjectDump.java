package org.rql4j.benchmarks.agents;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.annotation.JsonSerialize;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.util.StdConverter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.rql4j.demo.world.Component;
import org.rql4j.demo.world.GameObject;

/**
 * Writes objects as a tool that dumps JSON would: compact, without nulls and empty lists, with an
 * object's components inline and other objects as their ids.
 */
final class ObjectDump {
  private static final JsonMapper JSON =
      JsonMapper.builder()
          .addMixIn(GameObject.class, Links.class)
          .addMixIn(Component.class, Links.class)
          .build();

  private ObjectDump() {}

  static String of(Stream<?> objects) {
    var array = new StringJoiner(",", "[", "]");
    for (Object object : objects.toList()) {
      try {
        array.add(JSON.writeValueAsString(object));
      } catch (JsonProcessingException e) {
        throw new UncheckedIOException(e);
      }
    }
    return array.toString();
  }

  @JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME, property = "type")
  @JsonInclude(JsonInclude.Include.NON_EMPTY)
  @JsonIgnoreProperties("destroyed")
  interface Links {
    @JsonTypeInfo(use = JsonTypeInfo.Id.NONE)
    @JsonSerialize(converter = ToId.class)
    GameObject getParent();

    @JsonTypeInfo(use = JsonTypeInfo.Id.NONE)
    @JsonSerialize(converter = ToId.class)
    GameObject getTarget();

    @JsonTypeInfo(use = JsonTypeInfo.Id.NONE)
    @JsonSerialize(converter = ToId.class)
    GameObject getGameObject();

    @JsonTypeInfo(use = JsonTypeInfo.Id.NONE)
    @JsonSerialize(contentConverter = ToId.class)
    List<GameObject> getChildren();
  }

  static final class ToId extends StdConverter<GameObject, Integer> {
    @Override
    public Integer convert(GameObject object) {
      return object.getId();
    }
  }
}
