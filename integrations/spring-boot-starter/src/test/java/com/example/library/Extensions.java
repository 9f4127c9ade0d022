package com.example.library;

import org.rql4j.module.RqlModule;
import org.springframework.boot.autoconfigure.condition.ConditionalOnClass;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** All that names RQL's classes, apart from annotations, so the rest also starts without them. */
@Configuration(proxyBeanMethods = false)
@ConditionalOnClass(name = "org.rql4j.Engine")
public class Extensions {
  @Bean
  RqlModule catalogModule(Catalog catalog) {
    return context -> context.addSource("books", catalog::getByIsbn);
  }
}
