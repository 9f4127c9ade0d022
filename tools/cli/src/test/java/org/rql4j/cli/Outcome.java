package org.rql4j.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.PrintWriter;
import java.io.StringWriter;

/** What one run of the command printed, and its exit status. */
record Outcome(int status, String out, String err) {
  static Outcome of(String... args) {
    return withInput("", args);
  }

  static Outcome withInput(String input, String... args) {
    var out = new StringWriter();
    var err = new StringWriter();
    int status =
        Rql.run(
            new ByteArrayInputStream(input.getBytes(UTF_8)),
            new PrintWriter(out),
            new PrintWriter(err),
            args);
    return new Outcome(
        status, out.toString().replace("\r\n", "\n"), err.toString().replace("\r\n", "\n"));
  }

  /** The output of a run that must succeed quietly. */
  String success() {
    assertThat(err).isEmpty();
    assertThat(status).isZero();
    return out.strip();
  }

  /** The message of a run that must end with this status and print no result. */
  String failure(int expected) {
    assertThat(status).as(err).isEqualTo(expected);
    assertThat(out).isEmpty();
    assertThat(err).doesNotContain("Exception", "\tat ");
    return err;
  }
}
