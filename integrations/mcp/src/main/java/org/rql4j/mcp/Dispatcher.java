package org.rql4j.mcp;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.modelcontextprotocol.common.McpTransportContext;
import io.modelcontextprotocol.server.McpServer;
import io.modelcontextprotocol.server.McpStatelessServerHandler;
import io.modelcontextprotocol.spec.McpSchema;
import io.modelcontextprotocol.spec.McpSchema.InitializeResult;
import io.modelcontextprotocol.spec.McpSchema.JSONRPCResponse;
import io.modelcontextprotocol.spec.McpStatelessServerTransport;
import org.jspecify.annotations.Nullable;
import org.rql4j.result.RqlException;
import org.rql4j.tools.AgentTools;
import org.slf4j.LoggerFactory;
import reactor.core.publisher.Mono;

/** The SDK's stateless server over the tools, as both transports use it. */
final class Dispatcher implements McpStatelessServerHandler {
  private final AgentTools tools;
  private final McpStatelessServerHandler sdk;

  Dispatcher(AgentTools tools) {
    this.tools = tools;
    var receiver = new HandlerReceiver();
    String version = Dispatcher.class.getPackage().getImplementationVersion();
    McpServer.sync(receiver)
        .serverInfo("rql", requireNonNullElse(version, "development"))
        .capabilities(McpSchema.ServerCapabilities.builder().tools(false).build())
        .tools(McpTools.statelessSpecifications(tools, McpCaller::in))
        // The tools check their own arguments, and say how to correct them.
        .validateToolInputs(false)
        .immediateExecution(true)
        .build();
    sdk = requireNonNull(receiver.handler);
  }

  @Override
  public Mono<JSONRPCResponse> handleRequest(
      McpTransportContext context, McpSchema.JSONRPCRequest request) {
    // The SDK throws at once, instead of answering, when the parameters have the wrong shape.
    return Mono.defer(() -> sdk.handleRequest(context, request))
        .onErrorResume(
            failure ->
                Mono.just(
                    JSONRPCResponse.error(
                        request.id(),
                        new JSONRPCResponse.JSONRPCError(
                            McpSchema.ErrorCodes.INVALID_PARAMS,
                            "the parameters do not fit " + request.method()))))
        .map(this::withGuide);
  }

  /** The tools keep no state for a client, so no notification concerns them. */
  @Override
  public Mono<Void> handleNotification(
      McpTransportContext context, McpSchema.JSONRPCNotification notification) {
    return Mono.empty();
  }

  /** The guide is written as a client connects: when the host starts, its sources are empty. */
  private JSONRPCResponse withGuide(JSONRPCResponse response) {
    if (!(response.result() instanceof InitializeResult start)) {
      return response;
    }
    try {
      return JSONRPCResponse.result(
          response.id(),
          InitializeResult.builder(
                  start.protocolVersion(), start.capabilities(), start.serverInfo())
              .instructions(tools.guide())
              .build());
    } catch (RqlException hostIsBusy) {
      LoggerFactory.getLogger(Dispatcher.class)
          .warn("A client connects without the guide: {}", hostIsBusy.getMessage());
      return response;
    }
  }

  /** The SDK gives its handler only to a transport. */
  private static final class HandlerReceiver implements McpStatelessServerTransport {
    @Nullable McpStatelessServerHandler handler;

    @Override
    public void setMcpHandler(McpStatelessServerHandler handler) {
      this.handler = handler;
    }

    @Override
    public Mono<Void> closeGracefully() {
      return Mono.empty();
    }
  }
}
