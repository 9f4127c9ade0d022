package org.rql4j.spring;

import org.jspecify.annotations.Nullable;
import org.rql4j.Engine;
import org.rql4j.jvm.ConsoleModule;
import org.rql4j.jvm.Jvm;
import org.rql4j.module.RqlModule;
import org.rql4j.spring.RqlProperties.JvmPart;
import org.rql4j.tools.AgentTools;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.boot.autoconfigure.condition.ConditionalOnBooleanProperty;
import org.springframework.boot.autoconfigure.condition.ConditionalOnClass;
import org.springframework.boot.autoconfigure.condition.ConditionalOnMissingBean;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Import;
import org.springframework.context.annotation.Lazy;

/** Creates the {@link Engine} and its {@link AgentTools}, if {@code rql.enabled} is true. */
@AutoConfiguration
@ConditionalOnBooleanProperty("rql.enabled")
@EnableConfigurationProperties(RqlProperties.class)
@Import(McpConfiguration.class)
public final class RqlAutoConfiguration {
  RqlAutoConfiguration() {}

  /** Eager, so that an application with lazy initialization has its log from the start too. */
  @Bean
  @Lazy(false)
  @ConditionalOnMissingBean
  @Nullable ConsoleModule rqlConsole(RqlProperties properties) {
    return properties.jvm().contains(JvmPart.CONSOLE) ? Jvm.console() : null;
  }

  @Bean
  @ConditionalOnMissingBean
  Engine rqlEngine(
      RqlProperties properties,
      ConfigurableApplicationContext context,
      ObjectProvider<RqlModule> modules,
      ObjectProvider<EngineCustomizer> customizers) {
    Engine.Builder engine = EngineSetup.builder(properties, context);
    modules
        .orderedStream()
        .map(module -> module instanceof ConsoleModule ? new DefaultModule(module) : module)
        .forEach(engine::module);
    customizers.orderedStream().forEach(customizer -> customizer.customize(engine));
    return engine.build();
  }

  @Bean
  @ConditionalOnMissingBean
  AgentTools rqlTools(Engine engine) {
    return AgentTools.of(engine);
  }

  @Configuration(proxyBeanMethods = false)
  @ConditionalOnClass(name = "org.springframework.ai.tool.ToolCallback")
  static final class SpringAi {
    @Bean
    @ConditionalOnMissingBean
    RqlToolCallbacks rqlToolCallbacks(AgentTools tools) {
      return new RqlToolCallbacks(tools);
    }
  }
}
