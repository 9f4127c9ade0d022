package org.rql4j.jme;

import com.jme3.anim.AnimComposer;
import com.jme3.anim.Joint;
import com.jme3.anim.TransformTrack;
import com.jme3.anim.util.HasLocalTransform;
import com.jme3.animation.AnimControl;
import com.jme3.animation.Bone;
import com.jme3.export.Savable;
import com.jme3.scene.Spatial;
import com.jme3.scene.control.Control;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.rql4j.adapter.MemberTable;
import org.rql4j.adapter.TypeRef;
import org.rql4j.module.ModuleContext;
import org.rql4j.module.RqlModule;
import org.rql4j.module.Source;

/** The clips and joints of animated models. */
@SuppressWarnings("deprecation") // Many files still have an AnimControl.
final class AnimationModule implements RqlModule {
  private final SceneGraph graph;
  private final Skeletons skeletons;
  private final boolean live;

  /** A clip stays one object, so that its reference does. */
  private final Map<Control, Map<String, Clip>> known = new WeakHashMap<>();

  AnimationModule(SceneGraph graph, boolean live) {
    this.graph = graph;
    this.skeletons = new Skeletons(graph);
    this.live = live;
  }

  @Override
  public String name() {
    return "jme-animation";
  }

  @Override
  public void configure(ModuleContext context) {
    context
        .addSource(
            Source.of("animations", () -> clipsOf(graph.objects()))
                .listOf(Clip.class)
                .describe("the clips of every animated model"))
        .addSource(
            Source.of("joints", () -> jointsOf(graph.objects()))
                .describe("the joints and bones of every skeleton"))
        .addAdapter(new ClipAdapter(graph, live))
        .addAdapter(skeletons.jointAdapter(this::isPosed))
        .addAdapter(skeletons.boneAdapter())
        .addAdapter(new MembersAdapter<>(Spatial.class, this::ofSpatial))
        .addAdapter(
            new MembersAdapter<>(AnimComposer.class, members -> members.expose("animClipsNames")))
        .addTypes(Joint.class, Bone.class)
        .addValidator(batch -> JmeModule.refusePreviews(batch, this::isPreview))
        .addGuide(
            "Animation",
            JmeModule.guide("guide-animation.md")
                + (live ? JmeModule.guide("guide-playback.md") : ""));
    if (live) {
      context.addNotes(new Drivers(graph, this)::noteOn);
    }
  }

  private void ofSpatial(MemberTable<Spatial> members) {
    if (!members.has("animations")) {
      members
          .add(
              "animations",
              new TypeRef<List<Clip>>() {},
              spatial -> clipsOf(SceneGraph.below(List.of(spatial))))
          .describe("its clips, and those of all below it");
      members.explicitOnly("animations");
    }
    if (!members.has("joints")) {
      members.add(
          "joints",
          new TypeRef<List<Savable>>() {},
          spatial -> jointsOf(SceneGraph.below(List.of(spatial))));
      members.explicitOnly("joints");
    }
  }

  private List<Clip> clipsOf(List<Spatial> spatials) {
    var clips = new ArrayList<Clip>();
    for (Spatial spatial : spatials) {
      for (int i = 0; i < spatial.getNumControls(); i++) {
        Control control = spatial.getControl(i);
        if (control instanceof AnimComposer composer) {
          clips.addAll(
              clipsOf(
                  control, composer.getAnimClipsNames(), name -> new ComposerClip(composer, name)));
        } else if (control instanceof AnimControl older) {
          clips.addAll(
              clipsOf(control, older.getAnimationNames(), name -> new ChannelClip(older, name)));
        }
      }
    }
    return Collections.unmodifiableList(clips);
  }

  private List<Clip> clipsOf(
      Control control, Collection<String> names, Function<String, Clip> maker) {
    Map<String, Clip> clips = known.computeIfAbsent(control, key -> new HashMap<>());
    clips.keySet().retainAll(names);
    return names.stream()
        .sorted(Comparator.nullsFirst(Comparator.naturalOrder()))
        .map(name -> clips.computeIfAbsent(name, maker))
        .toList();
  }

  private static List<Savable> jointsOf(List<Spatial> spatials) {
    // The skins of one glTF model may share an armature.
    return spatials.stream()
        .flatMap(spatial -> Skeletons.jointsOf(spatial).stream())
        .distinct()
        .toList();
  }

  private boolean isPosed(Joint joint) {
    return clipThatSets(joint, skeletons.ownerOf(joint), track -> true) != null;
  }

  /** A playing clip, of the model or of one above it, with such a track for the target. */
  @Nullable Clip clipThatSets(
      HasLocalTransform target, @Nullable Spatial model, Predicate<TransformTrack> such) {
    var above = new ArrayList<Spatial>();
    for (Spatial spatial = model; spatial != null; spatial = spatial.getParent()) {
      above.add(spatial);
    }
    return clipsOf(above).stream()
        .filter(clip -> clip instanceof ComposerClip composed && composed.sets(target, such))
        .findFirst()
        .orElse(null);
  }

  private boolean isPreview(Object object) {
    return object instanceof Clip clip
        ? graph.isPreview(clip.spatial())
        : object instanceof Joint && graph.isPreview(skeletons.ownerOf(object));
  }
}
