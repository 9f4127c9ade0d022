package com.example.library;

import org.springframework.boot.context.properties.ConfigurationProperties;

@ConfigurationProperties("library")
public class Settings {
  private int maxLoans = 5;
  private String mailPassword;

  public int getMaxLoans() {
    return maxLoans;
  }

  public void setMaxLoans(int maxLoans) {
    this.maxLoans = maxLoans;
  }

  public String getMailPassword() {
    return mailPassword;
  }

  public void setMailPassword(String mailPassword) {
    this.mailPassword = mailPassword;
  }
}
