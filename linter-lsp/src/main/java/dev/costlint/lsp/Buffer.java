package dev.costlint.lsp;

import dev.costlint.source.SourceFile;

/** An open file as the editor has it, saved or not, under the editor's own spelling of its URI. */
record Buffer(String uri, int version, SourceFile file) {}
