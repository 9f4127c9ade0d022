package org.rql4j.internal.codegen;

import static org.objectweb.asm.Opcodes.ACONST_NULL;
import static org.objectweb.asm.Opcodes.IFEQ;

import java.util.ArrayList;
import org.objectweb.asm.Label;
import org.rql4j.internal.data.Missing;
import org.rql4j.internal.data.Row;
import org.rql4j.internal.expr.Choice;
import org.rql4j.internal.expr.Coalescence;
import org.rql4j.internal.expr.FunctionCall;
import org.rql4j.internal.expr.Node;

/** Writes calls of the core functions, so that their arguments are compiled too. */
final class CallEmitter {
  private final Bytecode code;
  private final Subject item;
  private final ValueEmitter values;
  private final Receiver receiver;

  CallEmitter(Bytecode code, Subject item, Receiver receiver) {
    this.code = code;
    this.item = item;
    this.values = new ValueEmitter(code, item);
    this.receiver = receiver;
  }

  void choice(Choice node) {
    Node[] parts = node.parts();
    for (int i = 0; i < parts.length - 1; i += 2) {
      Exits exits = Exits.passOr(new Label(), new Label());
      new ConditionEmitter(code, item).emit(parts[i], exits);
      code.place(exits.yes());
      values.emit(parts[i + 1], receiver);
      code.place(exits.no());
    }
    values.emit(parts[parts.length - 1], receiver);
  }

  void coalescence(Coalescence node) {
    Bytecode.Local value = code.local(Object.class);
    var found = new Label();
    for (Node candidate : node.candidates()) {
      value.set(code.call(Row.class, "unwrap", values.object(candidate)));
      code.jump(IFEQ, found, code.call(Missing.class, "isNonValue", value));
    }
    value.set(code.op(ACONST_NULL));
    code.place(found);
    receiver.object(value);
  }

  void function(FunctionCall node) {
    var arguments = new ArrayList<Operand>();
    for (Node argument : node.arguments()) {
      arguments.add(code.call(Row.class, "unwrap", values.object(argument)));
    }
    Operand array = code.array(arguments);
    Operand part = code.part(node, FunctionCall.class);
    receiver.object(code.metered(FunctionCall.class, "apply", part, array));
  }
}
