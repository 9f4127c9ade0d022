package org.rql4j.cli;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.rql4j.Engine;
import org.rql4j.access.AccessPolicy;
import org.rql4j.change.ChangePolicy;
import org.rql4j.demo.world.World;
import org.rql4j.module.HintStyle;
import org.rql4j.options.Budget;
import org.rql4j.options.Budgets;
import org.rql4j.options.QueryOptions;
import org.rql4j.options.QueryRequest;
import org.rql4j.result.QueryResult;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/**
 * The options that choose the data and the limits. Mix it into any command that needs an engine.
 */
final class EngineOptions {
  @Option(
      names = "--json",
      paramLabel = "FILE",
      description = "Make a JSON or JSON Lines file the source 'data'; - is standard input.")
  private @Nullable String json;

  @Option(
      names = "--scene",
      paramLabel = "FILE",
      description = "Open a glTF, GLB, OBJ or .j3o scene with jMonkeyEngine.")
  private @Nullable Path scene;

  @Option(
      names = "--assets",
      paramLabel = "DIR",
      description = "Where the scene's asset paths start (default: its folder).")
  private @Nullable Path assets;

  @Option(
      names = "--save",
      paramLabel = "FILE",
      description = "Write the changed data to this file: the input, or a new one.")
  private @Nullable Path save;

  @Option(
      names = "--size",
      paramLabel = "N",
      description = "Objects in the demo world, from 300 (the default) to 1000000.")
  private @Nullable Integer size;

  @Option(names = "--seed", paramLabel = "N", description = "Seed of the demo world (default: 42).")
  private @Nullable Long seed;

  @Option(names = "--show-secrets", description = "Do not mask passwords, tokens and keys.")
  private boolean showSecrets;

  @Mixin private final BudgetOptions budgets = new BudgetOptions();

  @Spec(Spec.Target.MIXEE)
  @SuppressWarnings("NullAway.Init") // Set by picocli.
  private CommandSpec command;

  private Runnable saver = () -> {};

  /**
   * Loads the data and builds its engine. Call {@link #save} after each change.
   *
   * @param mutations allows changes; that fails unless {@link #keepsChanges}
   */
  Engine open(boolean mutations) {
    checkSave(mutations);
    return build(mutations, ChangePolicy.defaults());
  }

  /** An engine that plans changes, for a command that makes none. */
  Engine openForDryRun() {
    return build(true, ChangePolicy.defaults());
  }

  /** Runs the one request of a command, and saves what it changed. */
  QueryResult execute(QueryRequest request) {
    QueryOptions how = request.options();
    boolean planOnly = how.allowMutation() && how.dryRun();
    if (!planOnly) {
      checkSave(how.allowMutation());
    }
    // Whoever runs the command is also the host, so no ceiling stands above the limit they give.
    ChangePolicy usual = ChangePolicy.defaults();
    long asked = Math.min(how.budgets().get(Budget.MAX_MUTATION_TARGETS, 0), Integer.MAX_VALUE - 1);
    ChangePolicy policy =
        usual.withTargetLimit(usual.targetLimit(), (int) Math.max(asked, usual.targetCeiling()));
    if (json != null && !how.allowMutation()) {
      checkInput();
      return StreamedJson.execute(
          new Input(json, command), request, data -> engineOn(data, false, policy));
    }
    QueryResult result = build(how.allowMutation(), policy).execute(request);
    if (result.ok() && !planOnly) {
      save();
    }
    return result;
  }

  /** The limits that were given for a running JVM, with which no option for local data goes. */
  Budgets budgetsForJvm() {
    if (showSecrets) {
      throw new CommandFailure(
          "--show-secrets does not go with --pid: a program's secrets stay masked");
    } else if (readsFile() || assets != null || save != null || size != null || seed != null) {
      throw new CommandFailure(
          "--pid names a running JVM, and does not go with options for local data");
    }
    return budgets.over(Budgets.defaults());
  }

  /** Whether changes may be allowed: to a file's data, only if {@code --save} was given. */
  boolean keepsChanges() {
    return save != null || !readsFile();
  }

  /** Writes the data to the file of {@code --save}, if there is one. */
  void save() {
    saver.run();
  }

  private void checkSave(boolean mutations) {
    if (mutations && !keepsChanges()) {
      throw new CommandFailure(
          "the change would be lost: add --save FILE"
              + (scene == null ? ", which may be the input file itself" : ".j3o"));
    }
    if (!mutations && save != null) {
      throw new CommandFailure("--save has nothing to write, because this command changes nothing");
    }
  }

  private Engine build(boolean mutations, ChangePolicy changes) {
    if (save != null && !readsFile()) {
      throw new CommandFailure("--save needs an input file; the demo world cannot be saved");
    }
    // The target is looked at before the input is read, so a write in between is noticed.
    SaveFile target =
        save == null || json == null
            ? null
            : new SaveFile(save, json.equals("-") ? null : Path.of(json));
    Data data = load();
    if (target != null && data instanceof Data.Saveable saveable) {
      saver = () -> target.write(saveable);
    } else if (data instanceof SceneData opened) {
      saver = opened::checkSaved;
    }
    return engineOn(data, mutations, changes);
  }

  private Engine engineOn(Data data, boolean mutations, ChangePolicy changes) {
    Engine.Builder engine =
        Engine.builder()
            .budgets(budgets.budgetsFor(data))
            .mutations(mutations)
            .changes(changes)
            .access(
                showSecrets ? AccessPolicy.defaults().revealAllSecrets() : AccessPolicy.defaults())
            .hints(
                HintStyle.defaults()
                    .withSchemaTool("rql schema")
                    .withMutationTool("rql mutate")
                    .withLimitArgument("--max-targets")
                    .withEmptyResultsExplained(true));
    data.addTo(engine);
    return engine.build();
  }

  private boolean readsFile() {
    return json != null || scene != null;
  }

  private void checkInput() {
    if (readsFile() && (size != null || seed != null)) {
      throw new CommandFailure("--size and --seed shape the demo world, and do not go with a file");
    }
    if (scene == null && assets != null) {
      throw new CommandFailure("--assets goes with --scene");
    }
    if (scene != null && json != null) {
      throw new CommandFailure("--scene and --json do not go together");
    }
  }

  private Data load() {
    checkInput();
    if (scene != null) {
      return new SceneData(scene, assets, save, command.commandLine().getErr());
    }
    if (json != null) {
      var input = new Input(json, command);
      try {
        return new JsonData(input, input.open(), save != null);
      } catch (IOException e) {
        throw JsonSyntax.failure(input, e);
      }
    }
    try {
      return new DemoData(
          World.generate(
              requireNonNullElse(size, World.MIN_SIZE),
              requireNonNullElse(seed, World.DEFAULT_SEED)));
    } catch (IllegalArgumentException e) {
      throw new CommandFailure("--size: " + e.getMessage());
    }
  }
}
