package org.rql4j.jme;

import com.jme3.math.Quaternion;
import com.jme3.math.Transform;
import com.jme3.math.Vector3f;
import org.rql4j.adapter.MemberTable;
import org.rql4j.adapter.Nature;
import org.rql4j.adapter.TypeAdapter;

/** jME's own {@link Transform}: a mutable struct of translation, rotation and scale. */
final class TransformAdapter extends TypeAdapter<Transform> {
  TransformAdapter() {
    super(Transform.class);
  }

  @Override
  public Nature nature() {
    return Nature.STRUCT;
  }

  @Override
  public Transform copy(Transform transform) {
    return transform.clone();
  }

  @Override
  public void members(MemberTable<Transform> members) {
    members.expose("translation", "rotation", "scale");
    Settings.required(members.edit("translation", Vector3f.class));
    Settings.required(members.edit("rotation", Quaternion.class));
    Settings.required(members.edit("scale", Vector3f.class));
  }
}
