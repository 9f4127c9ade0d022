package org.rql4j.jme;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.jme3.asset.TextureKey;
import com.jme3.material.Material;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector2f;
import com.jme3.math.Vector3f;
import com.jme3.math.Vector4f;
import com.jme3.texture.Texture;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Edits the text of a {@code .j3m}. jME's exporter would drop its comments, its layout and the
 * settings that it does not know, so only the statements that change are written anew.
 */
final class J3mText {
  private static final String PARAMETERS = "MaterialParameters";
  private static final String STATE = "AdditionalRenderState";
  private static final String ROOT = "";

  /** A comment, a brace, or a statement, as jME's BlockLanguageParser tells them apart. */
  private static final Pattern TOKEN =
      Pattern.compile("//.*|[{}]|(?:[^{};\\s/]|/(?!/))(?:[^{};\\r\\n/]++|/(?!/))*+");

  private static final Pattern PLAIN = Pattern.compile("[^{};:\"'\\p{Cntrl}]+");

  private final StringBuilder text;
  private final String newline;

  /** A statement or a closing brace, and the block that it is in; null outside the material. */
  private record Token(@Nullable String block, String content, int start, int end) {
    boolean isKey(String key) {
      return content.split("[\\s:]", 2)[0].equals(key);
    }
  }

  private J3mText(String text) {
    this.text = new StringBuilder(text);
    this.newline = text.contains("\r\n") ? "\r\n" : "\n";
  }

  /** The text, which describes {@code old}, changed so that it describes {@code now}. */
  static byte[] edit(byte[] bytes, Material old, Material now) {
    // One char for each byte keeps comments in any encoding as they are.
    var file = new J3mText(new String(bytes, ISO_8859_1));
    for (String name : Materials.differentParameters(old, now)) {
      Object value = now.getParamValue(name);
      file.put(PARAMETERS, name, " : ", value == null ? null : requireNonNull(format(value), name));
    }
    for (RenderSetting<?> setting : RenderSetting.ALL) {
      Object value = setting.overrideIn(RenderSetting.ownOf(now));
      if (!Objects.equals(value, setting.overrideIn(RenderSetting.ownOf(old)))) {
        file.put(STATE, setting.keyword(), " ", value == null ? null : word(value));
      }
    }
    if (old.isTransparent() != now.isTransparent()) {
      file.put(ROOT, "Transparent", " ", word(now.isTransparent()));
    }
    if (!Objects.equals(old.getName(), now.getName())) {
      Token head = file.tokens().get(0);
      file.text.replace(
          head.start(),
          head.start() + head.content().indexOf(':'),
          raw("Material " + now.getName() + " "));
    }
    return file.text.toString().getBytes(ISO_8859_1);
  }

  /** Whether a name or a path can stand in a statement. */
  static boolean isPlain(@Nullable String name) {
    return name != null
        && PLAIN.matcher(name).matches()
        && !name.contains("//")
        && name.equals(name.strip());
  }

  /** A parameter's value as a file has it; null if no file can. */
  static @Nullable String format(Object value) {
    if (value instanceof Boolean || value instanceof Float || value instanceof Integer) {
      return value.toString();
    } else if (value instanceof Vector2f v) {
      return v.x + " " + v.y;
    } else if (value instanceof Vector3f v) {
      return v.x + " " + v.y + " " + v.z;
    } else if (value instanceof Vector4f v) {
      return v.x + " " + v.y + " " + v.z + " " + v.w;
    } else if (value instanceof ColorRGBA color) {
      return format(color.toVector4f());
    }
    return value instanceof Texture texture
            && texture.getKey() instanceof TextureKey key
            && isPlain(key.getName())
        ? format(texture, key)
        : null;
  }

  private static String format(Texture texture, TextureKey key) {
    var words = new ArrayList<String>();
    if (key.isFlipY()) {
      words.add("Flip");
    }
    TextureAdapter.wrapsOf(texture)
        .forEach(
            (axis, wrap) -> {
              if (wrap != Texture.WrapMode.EdgeClamp) {
                words.add("Wrap" + wrap + "_" + axis);
              }
            });
    if (texture.getMinFilter() != Texture.MinFilter.Trilinear) {
      words.add("Min" + texture.getMinFilter());
    }
    if (texture.getMagFilter() != Texture.MagFilter.Bilinear) {
      words.add("Mag" + texture.getMagFilter());
    }
    words.add('"' + key.getName() + '"');
    return String.join(" ", words);
  }

  private static String word(Object value) {
    return value instanceof Boolean on ? (on ? "On" : "Off") : value.toString();
  }

  private static String raw(String text) {
    return new String(text.getBytes(UTF_8), ISO_8859_1);
  }

  /** Replaces, adds or, for null, removes the statement of a key. */
  private void put(String block, String key, String separator, @Nullable String value) {
    List<Token> found =
        tokens().stream().filter(token -> block.equals(token.block()) && token.isKey(key)).toList();
    for (int i = found.size() - 1; i >= 0; i--) {
      Token token = found.get(i);
      if (value == null) {
        remove(token);
      } else {
        int head = key.length();
        while (head < token.content().length()
            && " \t:".indexOf(token.content().charAt(head)) >= 0) {
          head++;
        }
        text.replace(token.start() + head, token.end(), raw(value));
      }
    }
    if (found.isEmpty() && value != null) {
      append(block, raw(key + separator + value));
    }
  }

  private void remove(Token token) {
    int lineStart = lineStart(token);
    int lineEnd = text.indexOf("\n", token.end());
    if (lineEnd >= 0 && text.substring(lineStart, lineEnd).strip().equals(token.content())) {
      text.delete(lineStart, lineEnd + 1);
    } else {
      text.delete(token.start(), token.end());
    }
  }

  /** Adds a line at the end of a block, and the block if the file lacks it. */
  private void append(String block, String statement) {
    List<Token> inside = tokens().stream().filter(token -> block.equals(token.block())).toList();
    if (inside.isEmpty() && block.equals(ROOT)) {
      text.append(newline).append('{').append(newline).append('}').append(newline);
      append(block, statement);
    } else if (inside.isEmpty()) {
      append(ROOT, block + " {" + newline + "    }");
      append(block, statement);
    } else {
      Token close = inside.get(inside.size() - 1);
      String indent = inside.size() > 1 ? indentOf(inside.get(0)) : indentOf(close) + "    ";
      boolean ownLine = text.substring(lineStart(close), close.start()).isBlank();
      text.insert(
          ownLine ? lineStart(close) : close.start(),
          (ownLine ? "" : newline) + indent + statement + newline);
    }
  }

  private int lineStart(Token token) {
    return text.lastIndexOf("\n", token.start()) + 1;
  }

  private String indentOf(Token token) {
    return text.substring(lineStart(token), token.start()).replaceFirst("\\S.*", "");
  }

  private List<Token> tokens() {
    var tokens = new ArrayList<Token>();
    var blocks = new ArrayDeque<String>();
    for (Matcher matcher = TOKEN.matcher(text); matcher.find(); ) {
      String content = matcher.group().stripTrailing();
      if (content.equals("{")) {
        blocks.push(blocks.isEmpty() ? ROOT : tokens.get(tokens.size() - 1).content());
      } else if (!content.startsWith("//")) {
        String block = content.equals("}") ? blocks.poll() : blocks.peek();
        tokens.add(new Token(block, content, matcher.start(), matcher.start() + content.length()));
      }
    }
    return tokens;
  }
}
