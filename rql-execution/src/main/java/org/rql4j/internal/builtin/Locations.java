package org.rql4j.internal.builtin;

import java.io.File;
import java.net.InetAddress;
import java.net.MalformedURLException;
import java.net.URI;
import java.net.URL;
import java.net.UnknownHostException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.regex.Pattern;
import org.rql4j.adapter.TypeAdapter;

/** Names of files and of places on the network. They are text here, and are never looked up. */
final class Locations {
  private static final String OCTET = "(?:25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]?\\d)";
  private static final Pattern IPV4 = Pattern.compile(OCTET + "(?:\\." + OCTET + "){3}");
  private static final Pattern IPV6 = Pattern.compile("\\p{XDigit}*+:[\\p{XDigit}:.]++(?:%\\d++)?");

  private static final Scale<String> LINKS =
      Scale.alphabetical(URI.class, URI::toString, URI::create)
          .with(URL.class, URL::toExternalForm);
  private static final Scale<String> FILES =
      Scale.alphabetical(File.class, File::getPath, File::new).with(Path.class, Path::toString);

  private Locations() {}

  static TypeAdapter<?> uri() {
    return new JdkScalar<>(URI.class, "a URI", URI::toString, URI::create, LINKS);
  }

  static TypeAdapter<?> url() {
    return new JdkScalar<>(
        URL.class, "an absolute URL", URL::toExternalForm, Locations::parseUrl, LINKS);
  }

  static TypeAdapter<?> path() {
    return new JdkScalar<>(Path.class, "a file path", Path::toString, Path::of, FILES);
  }

  static TypeAdapter<?> file() {
    return new JdkScalar<>(File.class, "a file path", File::getPath, File::new, FILES);
  }

  static TypeAdapter<?> inetAddress() {
    return JdkScalar.ordered(
        InetAddress.class,
        "an IP address such as \"192.0.2.1\", not a host name",
        InetAddress::getHostAddress,
        Locations::parseAddress,
        Comparator.comparing(
            InetAddress::getAddress,
            Comparator.comparingInt((byte[] bytes) -> bytes.length)
                .thenComparing(Arrays::compareUnsigned)));
  }

  private static URL parseUrl(String text) {
    try {
      return URI.create(text).toURL();
    } catch (MalformedURLException e) {
      throw new IllegalArgumentException(e);
    }
  }

  /** getByName asks no name service about a valid IPv4 address, or about anything in brackets. */
  @SuppressWarnings("AddressSelection") // A literal has one address.
  private static InetAddress parseAddress(String text) {
    boolean version6 = IPV6.matcher(text).matches();
    if (!version6 && !IPV4.matcher(text).matches()) {
      throw new IllegalArgumentException("not an IP address");
    }
    try {
      return InetAddress.getByName(version6 ? "[" + text + "]" : text);
    } catch (UnknownHostException e) {
      throw new IllegalArgumentException(e);
    }
  }
}
