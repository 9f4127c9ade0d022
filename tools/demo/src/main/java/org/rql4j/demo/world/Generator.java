package org.rql4j.demo.world;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Fills a world zone by zone. Every zone has the same cast, in a random order. */
final class Generator {
  private static final List<String> SCENERY =
      List.of("Tree_oak", "Tree_pine", "Tree_birch", "Rock", "Barrel", "Fence", "Bush", "Ruin");
  private static final List<String> TRADES = List.of("Smith", "Farmer", "Healer", "Merchant");
  private static final List<Faction> FACTIONS = List.of(Faction.values());
  private static final List<Item> ITEMS = List.of(Item.values());
  private static final List<Shape> SHAPES = List.of(Shape.values());
  private static final List<Color> COLORS =
      List.of(
          Color.WHITE,
          new Color(1, 0.75f, 0.5f, 1),
          new Color(0.5f, 0.75f, 1, 1),
          new Color(0.25f, 0.5f, 0.25f, 1));

  private final World world;
  private final Random random;
  private final Player player;
  private final List<Consumer<GameObject>> cast = new ArrayList<>();
  private int remaining;

  Generator(World world, long seed) {
    this.world = world;
    this.random = new Random(seed);
    GameObject level = world.create("Level", null);
    player = world.create(id -> new Player(id, "Player"), null);
    player.setTag("Player");
    player.getInventory().putAll(Map.of(Item.POTION, 2, Item.ARROW, 30));
    addBody(player, Shape.CAPSULE);
    world.addComponent(player, ComponentType.RIGIDBODY).setMass(80);
    world.addComponent(world.create("Sun", level), ComponentType.LIGHT).setRange(1000);
    addBody(world.create(id -> new Prop(id, "Crate"), level), Shape.CUBE);
  }

  void fill(int size) {
    remaining = size - world.objects().size();
    // The smallest world gets under 20 lights and pack leaders, so one request may change them all.
    enlist(3, this::addPack);
    enlist(3, this::addLamp);
    enlist(1, this::addCamp);
    enlist(3, this::addVillager);
    enlist(6, this::addPickup);
    enlist(24, this::addProp);
    while (remaining > 0) {
      GameObject zone = spawn(GameObject::new, "Zone", null);
      Collections.shuffle(cast, random);
      for (int i = 0; i < cast.size() && remaining > 0; i++) {
        cast.get(i).accept(zone);
      }
    }
  }

  private void enlist(int times, Consumer<GameObject> member) {
    cast.addAll(Collections.nCopies(times, member));
  }

  private void addPack(GameObject zone) {
    Faction faction = pick(FACTIONS);
    Enemy leader = addEnemy(zone, faction, "Enemy");
    leader.setTarget(random.nextBoolean() ? player : null);
    for (int i = 0; i < 3 && remaining > 0; i++) {
      addEnemy(leader, faction, "Minion").setTarget(leader.getTarget());
    }
  }

  private Enemy addEnemy(GameObject parent, Faction faction, String tag) {
    Enemy enemy = spawn(Enemy::new, pick(speciesOf(faction)), parent);
    enemy.setTag(tag);
    enemy.setFaction(faction);
    enemy.setLevel(random.nextInt(1, 51));
    enemy.setMaxHealth(40 + enemy.getLevel() / 5 * 10);
    enemy.setHealth(random.nextInt(enemy.getMaxHealth() + 1));
    addBody(enemy, Shape.CAPSULE);
    world.addComponent(enemy, ComponentType.RIGIDBODY).setMass(random.nextInt(20, 120));
    return enemy;
  }

  private static List<String> speciesOf(Faction faction) {
    return switch (faction) {
      case BANDITS -> List.of("Thief", "Archer");
      case BEASTS -> List.of("Wolf", "Boar");
      case GOBLINS -> List.of("Goblin", "Shaman");
      case UNDEAD -> List.of("Wraith", "Skeleton");
    };
  }

  private void addLamp(GameObject zone) {
    Light light = world.addComponent(spawn(GameObject::new, "Lamp", zone), ComponentType.LIGHT);
    light.setIntensity(tenths(0.5f, 4));
    light.setRange(random.nextInt(5, 30));
    light.setColor(pick(COLORS));
    light.setEnabled(random.nextInt(4) > 0);
  }

  private void addCamp(GameObject zone) {
    AudioSource sound =
        world.addComponent(spawn(GameObject::new, "EnemyCamp", zone), ComponentType.AUDIO_SOURCE);
    sound.setClip("campfire.ogg");
    sound.setVolume(tenths(0.1f, 1));
    sound.setLooping(true);
  }

  private void addVillager(GameObject zone) {
    String trade = pick(TRADES);
    Villager villager = spawn(Villager::new, trade, zone);
    villager.setTrade(trade);
    villager.setQuestGiver(random.nextInt(3) == 0);
    addBody(villager, Shape.CAPSULE);
  }

  private void addPickup(GameObject zone) {
    Pickup pickup = spawn(Pickup::new, "Loot", zone);
    pickup.setTag("Pickup");
    pickup.setItem(pick(ITEMS));
    pickup.setAmount(random.nextInt(1, 20));
    world.addComponent(pickup, ComponentType.COLLIDER).setTrigger(true);
  }

  private void addProp(GameObject zone) {
    Prop prop = spawn(Prop::new, pick(SCENERY), zone);
    prop.setBreakable(random.nextInt(4) == 0);
    MeshRenderer mesh = world.addComponent(prop, ComponentType.MESH_RENDERER);
    mesh.setShape(pick(SHAPES));
    mesh.setColor(pick(COLORS));
    if (random.nextBoolean()) {
      world.addComponent(prop, ComponentType.COLLIDER).setShape(mesh.getShape());
    }
  }

  private void addBody(GameObject object, Shape shape) {
    world.addComponent(object, ComponentType.MESH_RENDERER).setShape(shape);
    world.addComponent(object, ComponentType.COLLIDER).setShape(shape);
  }

  private <T extends GameObject> T spawn(
      BiFunction<Integer, String, T> constructor, String kind, @Nullable GameObject parent) {
    remaining--;
    T object = world.create(id -> constructor.apply(id, numbered(kind, id)), parent);
    object.setActive(random.nextInt(10) > 0);
    object
        .getTransform()
        .setPosition(new Vector3(tenths(-100, 100), tenths(0, 20), tenths(-100, 100)));
    return object;
  }

  private static String numbered(String kind, int id) {
    String digits = Integer.toString(id);
    return kind + "_" + "0".repeat(Math.max(0, 4 - digits.length())) + digits;
  }

  private float tenths(float from, float to) {
    return Math.round(random.nextFloat(from, to) * 10) / 10f;
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
