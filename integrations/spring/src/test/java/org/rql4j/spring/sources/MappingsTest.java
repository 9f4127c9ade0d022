package org.rql4j.spring.sources;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.springframework.context.annotation.Bean;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.reactive.config.EnableWebFlux;
import org.springframework.web.reactive.function.server.RouterFunction;
import org.springframework.web.reactive.function.server.RouterFunctions;
import org.springframework.web.reactive.function.server.ServerResponse;

class MappingsTest {
  @EnableWebFlux
  @RestController
  static class Shop {
    @GetMapping({"/orders/{id}", "/o/{id}"})
    String order() {
      return "";
    }

    @Bean
    RouterFunction<ServerResponse> routes() {
      return RouterFunctions.route()
          .path("/api", api -> api.POST("/carts", request -> ServerResponse.ok().build()))
          .build();
    }
  }

  @Test
  void listsTheControllersAndRoutesOfWebFlux() {
    try (var app = new Application()) {
      app.context.register(Shop.class);
      assertThat(app.rows("mappings | select path methods handler"))
          .containsExactly(
              "/api/carts|[POST]|MappingsTest.Shop",
              "/o/{id}|[GET]|Shop.order",
              "/orders/{id}|[GET]|Shop.order");
    }
  }
}
