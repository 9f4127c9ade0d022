package org.rql4j.cli;

import static java.util.Objects.requireNonNull;

import java.net.URI;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.rql4j.Engine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The options that choose between local data and a running host. */
final class ToolOptions {
  static final String TOKEN_FROM_ENVIRONMENT = "${env:RQL_TOKEN}";

  @Option(
      names = "--url",
      paramLabel = "URL",
      description = "Talk to a running host, such as http://127.0.0.1:7777/mcp.")
  private @Nullable URI url;

  @Option(
      names = "--token",
      paramLabel = "TOKEN",
      defaultValue = TOKEN_FROM_ENVIRONMENT,
      description =
          "The host's token. Prefer the variable RQL_TOKEN, which other users cannot see.")
  private @Nullable String token;

  @Mixin private final AttachOptions attach = new AttachOptions();

  @Mixin(name = "engine")
  private final EngineOptions engine = new EngineOptions();

  @Spec(Spec.Target.SELF)
  @SuppressWarnings("NullAway.Init") // Set by picocli.
  private CommandSpec self;

  /** The options for local data, which count if there is no {@link #host}. */
  EngineOptions local() {
    return engine;
  }

  /** Connects to the host, or else loads the data with {@code opener}. */
  ToolClient open(Function<EngineOptions, Engine> opener) {
    ToolClient host = host();
    return host != null ? host : new LocalTools(opener.apply(engine), engine);
  }

  /** Connects to the running host that the options name; null if they name none. */
  @Nullable ToolClient host() {
    if (url != null && (attach.namesJvm() || attach.allowsMutation())) {
      throw new CommandFailure("--pid and --allow-mutation do not go with --url");
    }
    ToolClient jvm = attach.open(engine);
    if (url == null) {
      return jvm;
    }
    if (url.getHost() == null || !String.valueOf(url.getScheme()).matches("https?")) {
      throw new CommandFailure("--url must be like http://127.0.0.1:7777/mcp, but is " + url);
    }
    for (OptionSpec option : requireNonNull(self.mixins().get("engine")).options()) {
      if (!option.originalStringValues().isEmpty()) {
        throw new CommandFailure(
            option.longestName() + " is for local data, and does not go with --url");
      }
    }
    if (token != null && !token.matches("\\p{Graph}+")) {
      throw new CommandFailure("the token must be visible ASCII characters, without spaces");
    }
    return new RemoteTools(url, token);
  }
}
