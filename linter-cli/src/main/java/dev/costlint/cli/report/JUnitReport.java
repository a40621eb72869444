package dev.costlint.cli.report;

import com.google.common.base.CharMatcher;
import dev.costlint.lint.Diagnostic;
import dev.costlint.lint.Finding;
import dev.costlint.lint.Location;
import dev.costlint.lint.Report;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/**
 * JUnit's XML: a case for each finding, and a passing one for each model that has none.
 *
 * @param fails whether a finding fails the run. Any other is a case that passes, with its text as output
 */
public record JUnitReport(UnaryOperator<String> paths, Predicate<Diagnostic> fails) {
    /** What XML cannot hold, even escaped. */
    private static final CharMatcher FORBIDDEN =
            CharMatcher.javaIsoControl().and(CharMatcher.isNot('\n')).or(CharMatcher.anyOf("\uFFFE\uFFFF"));

    public void write(Report report, Writer out) throws IOException {
        Set<String> faulty =
                report.diagnostics().stream().map(one -> one.location().path()).collect(Collectors.toSet());
        List<Report.Covered> clean = report.coverage().stream()
                .filter(model -> !faulty.contains(model.path()))
                .toList();
        try {
            XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(out);
            xml.writeStartDocument("UTF-8", "1.0");
            for (String element : List.of("testsuites", "testsuite")) {
                open(
                        xml,
                        element,
                        "name",
                        "costlint",
                        "tests",
                        report.diagnostics().size() + clean.size(),
                        "failures",
                        report.diagnostics().stream().filter(fails).count(),
                        "errors",
                        0);
            }
            for (Diagnostic diagnostic : report.diagnostics()) {
                writeCase(xml, diagnostic);
            }
            for (Report.Covered model : clean) {
                open(xml, "testcase", "classname", paths.apply(model.path()), "name", model.model());
                xml.writeEndElement();
            }
            xml.writeEndDocument();
            xml.flush();
        } catch (XMLStreamException failure) {
            throw new IOException(failure);
        }
        out.write('\n');
    }

    private void writeCase(XMLStreamWriter xml, Diagnostic diagnostic) throws XMLStreamException {
        Finding finding = diagnostic.finding();
        Location at = diagnostic.location();
        String path = paths.apply(at.path());
        open(
                xml,
                "testcase",
                "classname",
                path,
                "name",
                finding.rule() + " at " + at.words(paths),
                "file",
                path,
                "line",
                at.line());
        if (fails.test(diagnostic)) {
            open(xml, "failure", "type", finding.severity().word(), "message", finding.message());
        } else {
            open(xml, "system-out");
        }
        xml.writeCharacters(FORBIDDEN.replaceFrom(Phrases.inFull(diagnostic, paths), ' '));
        xml.writeEndElement();
        xml.writeEndElement();
    }

    /** Starts an element on a new line, with alternating names and values of attributes. */
    private static void open(XMLStreamWriter xml, String element, Object... attributes) throws XMLStreamException {
        xml.writeCharacters("\n");
        xml.writeStartElement(element);
        for (int at = 0; at < attributes.length; at += 2) {
            xml.writeAttribute(attributes[at].toString(), FORBIDDEN.replaceFrom(attributes[at + 1].toString(), ' '));
        }
    }
}
