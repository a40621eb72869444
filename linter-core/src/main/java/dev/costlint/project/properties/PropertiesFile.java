package dev.costlint.project.properties;

import dev.costlint.project.Problem;
import dev.costlint.project.config.YamlRenderer;
import dev.costlint.project.yaml.YamlFile;
import java.util.List;

/**
 * All that is kept of one properties file.
 *
 * @param exposed the calls that name what its exposures depend on, as written
 */
public record PropertiesFile(
        List<Patch> patches, List<SourceTable> sources, List<String> exposed, List<Problem> problems) {
    public static PropertiesFile read(YamlFile file, YamlRenderer renderer) {
        return new PropertiesReader(file, renderer).read();
    }
}
