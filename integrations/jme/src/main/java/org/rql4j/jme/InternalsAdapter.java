package org.rql4j.jme;

import com.jme3.scene.Spatial;
import com.jme3.scene.control.Control;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.TreeSet;
import org.rql4j.adapter.MemberTable;
import org.rql4j.adapter.TypeAdapter;

/**
 * Hides what jME's classes declare, also in a game's subclasses: many of their getters allocate,
 * act, or lead to the renderer and the file system. Only the settings of spatials and controls
 * stay. The other adapters then open what they vouch for.
 */
final class InternalsAdapter extends TypeAdapter<Object> {
  InternalsAdapter() {
    super(Object.class);
  }

  @Override
  public void members(MemberTable<Object> members) {
    Class<?> type = members.type();
    boolean inScene = Spatial.class.isAssignableFrom(type) || Control.class.isAssignableFrom(type);
    var hidden = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    var settings = new ArrayList<Field>();
    for (Class<?> level = type; level != null; level = level.getSuperclass()) {
      if (Settings.isJme(level)) {
        for (Method method : level.getMethods()) {
          if (method.getParameterCount() == 0 && Settings.isJme(method.getDeclaringClass())) {
            hidden.add(Settings.property(method.getName()));
          }
        }
        for (Field field : level.getDeclaredFields()) {
          if (inScene && Settings.isSetting(field)) {
            settings.add(field);
          } else if (Modifier.isPublic(field.getModifiers())
              && !Modifier.isStatic(field.getModifiers())) {
            hidden.add(field.getName());
          }
        }
      }
    }
    settings.forEach(field -> hidden.remove(field.getName()));
    members.hideIf((name, declared) -> hidden.contains(name));
    for (Field field : settings) {
      // A null face normal means that particles face the camera.
      boolean optional = field.getType() == String.class || field.getName().equals("faceNormal");
      if (field.getDeclaringClass().getSimpleName().equals("TerrainPatch")
          && members.has(field.getName())) {
        // Its terrain works these out, and breaks if they disagree with the heights.
        members.readOnly(field.getName());
      } else if (!optional && members.has(field.getName())) {
        Settings.required(members.edit(field.getName(), field.getType()));
      }
    }
  }
}
