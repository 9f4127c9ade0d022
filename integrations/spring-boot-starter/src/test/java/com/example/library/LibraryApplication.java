package com.example.library;

import org.rql4j.module.RqlModule;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Lazy;
import org.springframework.context.annotation.Scope;
import org.springframework.context.annotation.ScopedProxyMode;

/** A lending library on JPA, with the usual mix of proxies, lazy beans and secrets. */
@SpringBootApplication
@EnableConfigurationProperties(Settings.class)
public class LibraryApplication {
  @Bean
  @Lazy
  Report annualReport() {
    return new Report();
  }

  @Bean
  @Scope(value = "prototype", proxyMode = ScopedProxyMode.TARGET_CLASS)
  Report draftReport() {
    return new Report();
  }

  @Bean
  RqlModule catalogModule(Catalog catalog) {
    return context -> context.addSource("books", catalog::getByIsbn);
  }
}
