import com.jme3.app.*;
import com.jme3.app.state.AppState;
import com.jme3.renderer.*;
import com.jme3.scene.Node;
import com.jme3.scene.control.AbstractControl;
import com.jme3.system.*;
import java.nio.file.Path;
import java.util.concurrent.*;
import org.rql4j.jme.RqlAppState;
import org.rql4j.options.*;

public class Main extends SimpleApplication {
  public static class Spin extends AbstractControl {
    @Override
    protected void controlUpdate(float seconds) {}

    @Override
    protected void controlRender(RenderManager manager, ViewPort view) {}
  }

  final CompletableFuture<RqlAppState> running = new CompletableFuture<>();

  Main() {
    super(new AppState[0]);
  }

  @Override
  public void simpleInitApp() {
    rootNode.attachChild(new Node("Crate"));
    SimpleApplication app = this;
    Path assets = Path.of(".");
    // From the manual:
    RqlAppState rql =
        RqlAppState.builder(app)
            .assetFolder(assets)
            .control(Spin.class, Spin::new)
            .engine(engine -> engine.mutations(true))
            .build();
    app.getStateManager().attach(rql);

  }

  @Override
  public void simpleUpdate(float seconds) {
    RqlAppState rql = stateManager.getState(RqlAppState.class);
    if (rql.isInitialized()) {
      running.complete(rql);
    }
  }

  public static void main(String[] args) throws Exception {
    java.util.logging.LogManager.getLogManager().reset();
    var game = new Main();
    var settings = new AppSettings(true);
    settings.setAudioRenderer(null);
    game.setSettings(settings);
    game.start(JmeContext.Type.Headless);
    try {
      var engine = game.running.get(2, TimeUnit.MINUTES).engine();
      var read = QueryOptions.defaults().withBudget(Budget.TIMEOUT_MS, 60_000);
      String crate = "jme.find('Crate') | ";
      System.out.println(engine.execute(crate + "call addComponent('Spin')", read.withMutation(true)).ok());
      System.out.println(engine.execute(crate + "get components | where $ is Spin | count", read).value());
    } finally {
      game.stop(true);
    }
  }
}
