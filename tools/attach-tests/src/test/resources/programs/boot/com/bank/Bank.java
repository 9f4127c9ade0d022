package com.bank;

import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.List;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.cache.annotation.Cacheable;
import org.springframework.cache.annotation.EnableCaching;
import org.springframework.cache.concurrent.ConcurrentMapCacheManager;
import org.springframework.context.annotation.Bean;
import org.springframework.stereotype.Service;

@SpringBootApplication
@EnableCaching
public class Bank {
  static int retries = 3;

  public static void main(String[] args) throws Exception {
    try (var context =
        SpringApplication.run(Bank.class, "--bank.password=hunter2", "--bank.fee=4")) {
      context.getBean(Ledger.class).balance(1);
      System.out.println("ready");
      var in = new BufferedReader(new InputStreamReader(System.in));
      for (String line = in.readLine(); line != null; line = in.readLine()) {
        if (line.equals("retries")) {
          System.out.println(retries);
        } else {
          LoggerFactory.getLogger(Bank.class).warn(line);
        }
      }
    }
  }

  @Bean
  ConcurrentMapCacheManager cacheManager() {
    return new ConcurrentMapCacheManager();
  }

  @Service
  public static class Ledger {
    private final List<Account> accounts =
        new ArrayList<>(List.of(new Account(1, 40), new Account(2, 70)));

    @Value("${bank.password}")
    private String login;

    @Cacheable("balances")
    public long balance(int id) {
      return accounts.get(id - 1).balance;
    }
  }

  static class Account {
    private final int id;
    private long balance;

    Account(int id, long balance) {
      this.id = id;
      this.balance = balance;
    }
  }
}
