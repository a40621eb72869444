/** Follows a plan down to its scans: how often each happens, which filters reach it, and which columns are used. */
@NullMarked
package dev.costlint.analysis.reads;

import org.jspecify.annotations.NullMarked;
