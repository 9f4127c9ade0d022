package com.example.library;

import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.cache.annotation.EnableCaching;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Lazy;
import org.springframework.context.annotation.Scope;
import org.springframework.context.annotation.ScopedProxyMode;
import org.springframework.scheduling.annotation.EnableScheduling;
import org.springframework.security.config.annotation.method.configuration.EnableMethodSecurity;
import org.springframework.security.config.annotation.web.builders.HttpSecurity;
import org.springframework.security.web.SecurityFilterChain;
import org.springframework.security.web.context.HttpSessionSecurityContextRepository;

/** A lending library on the web and JPA, with the usual mix of proxies, lazy beans and secrets. */
@SpringBootApplication
@EnableCaching
@EnableScheduling
@EnableMethodSecurity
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
  SecurityFilterChain security(HttpSecurity http) throws Exception {
    return http.authorizeHttpRequests(requests -> requests.anyRequest().authenticated())
        .httpBasic(
            basic -> basic.securityContextRepository(new HttpSessionSecurityContextRepository()))
        .build();
  }
}
