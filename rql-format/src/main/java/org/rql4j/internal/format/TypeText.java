package org.rql4j.internal.format;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.rql4j.result.TypeDescriptor;
import org.rql4j.result.TypeDescriptor.MemberDescriptor;

/** Writes a type as one line, such as {@code Boss : Enemy {rage int ro} methods: roar()}. */
public final class TypeText {
  /** What a line can say about a member, beside its name, type and description. */
  public enum Mark {
    /** {@code ro} after a member that cannot be set. */
    READ_ONLY,
    /** {@code explicit-only} after a member that is read only when a query names it. */
    EXPLICIT_ONLY
  }

  private final StringBuilder out = new StringBuilder();
  private final List<Mark> marks;

  private TypeText(Mark... marks) {
    this.marks = List.of(marks);
  }

  /** The type in full. */
  public static String line(TypeDescriptor type, Mark... marks) {
    return new TypeText(marks).write(type, type.members(), " methods: ", type.methods());
  }

  /**
   * The type with only the members and methods that it adds to its base, or has in another form.
   *
   * @param base the full descriptor of the base, inherited members included
   */
  public static String derivedLine(TypeDescriptor type, TypeDescriptor base, Mark... marks) {
    return new TypeText(marks)
        .write(
            type,
            added(type.members(), base.members()),
            " +methods: ",
            added(type.methods(), base.methods()));
  }

  private static <T> List<T> added(List<T> all, List<T> inherited) {
    Set<T> shown = Set.copyOf(inherited);
    return all.stream().filter(each -> !shown.contains(each)).toList();
  }

  private String write(
      TypeDescriptor type,
      List<MemberDescriptor> members,
      String methodsLabel,
      List<String> methods) {
    if (type.kind().equals("enum")) {
      append("enum ", type.name());
      out.append(':');
      type.values().forEach(value -> append(" ", value));
      return out.toString();
    }
    append(type.kind().equals("struct") ? "struct " : "", type.name());
    append(" : ", type.base());
    out.append(" {");
    for (int i = 0; i < members.size(); i++) {
      member(i == 0 ? "" : ", ", members.get(i));
    }
    out.append('}');
    for (int i = 0; i < methods.size(); i++) {
      append(i == 0 ? methodsLabel : " | ", methods.get(i));
    }
    append(" — ", type.description());
    return out.toString();
  }

  private void member(String separator, MemberDescriptor member) {
    append(separator, member.name());
    append(" ", member.type());
    if (!member.writable() && marks.contains(Mark.READ_ONLY)) {
      out.append(" ro");
    }
    if (member.explicitOnly() && marks.contains(Mark.EXPLICIT_ONLY)) {
      out.append(" explicit-only");
    }
    if (member.description() != null && !member.description().isEmpty()) {
      append(" (", member.description());
      out.append(')');
    }
  }

  private void append(String prefix, @Nullable String text) {
    if (text != null && !text.isEmpty()) {
      Quoting.prose(out.append(prefix), text);
    }
  }
}
