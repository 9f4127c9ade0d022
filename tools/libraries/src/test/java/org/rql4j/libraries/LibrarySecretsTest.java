package org.rql4j.libraries;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.StringReader;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.xml.sax.InputSource;

class LibrarySecretsTest {
  @lombok.Value
  static class Phrase {
    String text;
  }

  @lombok.Value
  static class Account {
    String user;
    Phrase password;
  }

  @Test
  void aValueClassUnderASecretsNameIsMasked() {
    Engines accounts = Engines.of(new Account("ada", new Phrase("hunter2")));
    assertThat(accounts.table("xs | recurse | select user password password.text text"))
        .contains("ada")
        .doesNotContain("hunter2");
  }

  @Test
  void anXmlSettingIsJudgedByItsNameInAnyLayout() throws Exception {
    String xml =
        """
        <settings>
          <password>hunter1</password>
          <db pwd="hunter2" host="plain1"/>
          <property name="password" value="hunter3"/>
          <property name="password"><value>hunter4</value></property>
          <entry key="db.password">hunter5</entry>
          <entry key="db.user">plain2</entry>
          <property> <name>fs.s3a.secret.key</name> <value>hunter6</value> </property>
          <property> <name>fs.default</name> <value>plain3</value> </property>
        </settings>
        """;
    Object document =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(new InputSource(new StringReader(xml)));
    assertThat(Engines.of(document).table("xs | recurse | select name value attributes"))
        .contains("plain1", "plain2", "plain3")
        .doesNotContain("hunter");
  }
}
