package org.rql4j.module;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one module registered.
 *
 * @param failure why it could not be loaded or configured; it then contributed nothing
 */
public record ModuleReport(
    String name,
    List<String> sources,
    List<String> functions,
    List<String> stages,
    List<String> guides,
    List<String> adapters,
    @Nullable String failure) {}
