/** What is settled before any model is read: the profile, the packages, vars, and config from YAML. */
@NullMarked
package dev.costlint.project.config;

import org.jspecify.annotations.NullMarked;
