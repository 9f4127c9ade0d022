package org.rql4j.jme;

import com.jme3.material.Material;
import com.jme3.math.ColorRGBA;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.jme3.scene.shape.Box;
import com.jme3.scene.shape.Cylinder;
import com.jme3.scene.shape.Quad;
import com.jme3.scene.shape.Sphere;

/** What {@code editor.create} can make. Each shape is one unit across. */
enum Shape {
  NODE,
  CUBE,
  SPHERE,
  CYLINDER,
  QUAD;

  Spatial create(String name, Assets assets) {
    Mesh mesh =
        switch (this) {
          case NODE -> null;
          case CUBE -> new Box(0.5f, 0.5f, 0.5f);
          case SPHERE -> new Sphere(16, 32, 0.5f);
          case CYLINDER -> new Cylinder(2, 32, 0.5f, 1, true);
          case QUAD -> new Quad(1, 1);
        };
    if (mesh == null) {
      return new Node(name);
    }
    Material material = assets.material(JmeModule.UNSHADED);
    material.setColor("Color", ColorRGBA.LightGray.clone());
    return new Geometry(name, mesh, material);
  }
}
