package dev.costlint.jinja.render;

import com.hubspot.jinjava.lib.tag.EndTag;
import com.hubspot.jinjava.lib.tag.Tag;
import com.hubspot.jinjava.tree.Node;
import com.hubspot.jinjava.tree.TagNode;
import com.hubspot.jinjava.tree.TextNode;
import dev.costlint.jinja.Limits;
import dev.costlint.jinja.TemplateException;
import dev.costlint.jinja.syntax.Delimiters;
import dev.costlint.jinja.syntax.ExpressionParser;
import dev.costlint.jinja.syntax.Markup;
import dev.costlint.jinja.syntax.Source;
import dev.costlint.jinja.value.Failure;
import dev.costlint.source.Place;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;

/** Has Jinjava scan one template and build its tree, and supplies a statement for each tag that it meets. */
final class Compiler implements Consumer<String> {
    private final Source source;
    private final List<Markup> markups = new ArrayList<>();
    private final Deque<Compound> open = new ArrayDeque<>();
    private final List<Statement> topLevel = new ArrayList<>();
    private int parsed;
    private int passed;
    private int offset;

    /** A body, and the statements directly in it. */
    record Result(Body body, List<Statement> statements, boolean hasText) {}

    private Compiler(Source source, int start) {
        this.source = source;
        this.offset = start;
    }

    static Result compile(Source source, int start, int end) {
        return new Compiler(source, start).compileTo(end);
    }

    private Result compileTo(int end) {
        Delimiters delimiters = new Delimiters(source, offset, end);
        int code = 0;
        for (Markup markup = delimiters.next(); markup != null; markup = delimiters.next()) {
            markups.add(markup);
            code += markup.kind() == Markup.Kind.COMMENT ? "{# #}".length() : markup.end() - markup.start();
            if (code > Limits.CODE_CHARACTERS) {
                Failure limit = Failure.limit("the code in tags", Limits.CODE_CHARACTERS, "characters");
                throw source.located(limit, markup.start(), markup.end());
            }
        }
        Node root = Interpreter.ofThread().parse(Masking.apply(source.text(), offset, end, markups), this);
        List<Node> nodes = sections(root).get(0);
        return new Result(new Body(nodes), List.copyOf(topLevel), nodes.size() > topLevel.size());
    }

    Statement nextExpression() {
        return added(new PrintTag(nextHeader()));
    }

    Tag nextTag() {
        Header header = nextHeader();
        Compound parent = open.peek();
        if (parent != null && header.name().equals(parent.getEndTagName())) {
            if (header.name().equals("endblock") && !header.tokens().isEnd()) {
                header.tokens().expectName();
            }
            header.tokens().expectEnd();
            return new EndTag(open.pop());
        }
        boolean divides = header.name().equals("elif") || header.name().equals("else");
        if (divides && parent != null && parent.divide(header)) {
            return new Divider(header);
        }
        if (divides || header.name().startsWith("end")) {
            throw header.error("unexpected '" + header.name() + "'"
                    + (parent == null
                            ? ": no block is open"
                            : ": '" + parent.getName() + "' is open and needs '" + parent.getEndTagName() + "'"));
        }
        return added(statement(header));
    }

    private Statement statement(Header header) {
        return switch (header.name()) {
            case "if" -> new IfTag(header);
            case "for" -> new ForTag(header);
            case "set" -> SetTag.parse(header);
            case "do", "print" -> new PrintTag(header);
            case "macro", "test", "materialization", "docs" -> new MacroTag(header);
            case "call" -> new CallTag(header);
            case "filter" -> new FilterTag(header);
            case "with", "raw", "block" -> new WithTag(header);
            case "break", "continue" -> new JumpTag(header, open);
            case "include", "import", "from", "extends" -> new RefusedTag(header);
            case "autoescape" ->
                throw new TemplateException(
                        TemplateException.Kind.UNSUPPORTED, "the tag 'autoescape' is not supported", header.place());
            default -> throw header.error("there is no tag named '" + header.name() + "'");
        };
    }

    private Header nextHeader() {
        Markup markup = markups.get(parsed++);
        while (markup.kind() == Markup.Kind.COMMENT) {
            markup = markups.get(parsed++);
        }
        Place place = source.place(markup.start(), markup.end());
        return new Header(markup.name(), place, new ExpressionParser(source, markup, this));
    }

    private Statement added(Statement statement) {
        if (open.isEmpty()) {
            topLevel.add(statement);
        }
        if (statement instanceof Compound compound) {
            open.push(compound);
            if (open.size() > Limits.NESTING) {
                Markup markup = markups.get(parsed - 1);
                throw source.tooDeep("blocks", markup.start(), markup.end());
            }
        }
        return statement;
    }

    /** A macro takes extra arguments only if its body uses the names that they come under. */
    @Override
    public void accept(String usedName) {
        if (usedName.equals("caller") || usedName.equals("varargs") || usedName.equals("kwargs")) {
            for (Compound compound : open) {
                if (compound instanceof Routine routine) {
                    routine.signature.noteUse(usedName);
                }
            }
        }
    }

    /** Returns the fault for an error of Jinjava's tree parser. */
    TemplateException refusal(String message) {
        Compound unclosed = open.peek();
        return unclosed == null
                ? new TemplateException(TemplateException.Kind.UNSUPPORTED, message, source.place(offset, offset))
                : new TemplateException(
                        TemplateException.Kind.SYNTAX,
                        "'" + unclosed.getName() + "' is never closed by '" + unclosed.getEndTagName() + "'",
                        unclosed.place);
    }

    /** Takes a node's children from it, split at each {@code elif} and {@code else}. */
    private List<List<Node>> sections(Node parent) {
        List<List<Node>> sections = new ArrayList<>(2);
        List<Node> section = new ArrayList<>();
        sections.add(section);
        for (Node child : parent.getChildren()) {
            Tag tag = child instanceof TagNode node ? node.getTag() : null;
            if (child instanceof TextNode) {
                addText(child.getMaster().getImage().length(), section);
            } else if (tag instanceof Divider) {
                section = new ArrayList<>();
                sections.add(section);
            } else {
                section.add(child);
            }
            if (tag instanceof Compound compound) {
                List<Body> bodies = new ArrayList<>(2);
                for (List<Node> nodes : sections(child)) {
                    bodies.add(new Body(nodes));
                }
                compound.enclose(bodies);
            }
        }
        parent.getChildren().clear();
        return sections;
    }

    /** Jinjava's own positions are wrong for a token of several lines, but its tokens tile the text. */
    private void addText(int length, List<Node> section) {
        boolean trimsStart = false;
        while (passed < markups.size() && markups.get(passed).start() == offset) {
            trimsStart = markups.get(passed).trimsAfter();
            offset = markups.get(passed++).end();
        }
        int start = trimsStart ? source.skipSpace(offset, offset + length) : offset;
        offset += length;
        boolean trimsEnd = passed < markups.size() && markups.get(passed).trimsBefore();
        int end = trimsEnd ? source.skipSpaceBack(start, offset) : offset;
        if (start < end) {
            section.add(Literal.of(source, start, end).node());
        }
    }

    /** Marks where a section ends in Jinjava's tree. */
    private static final class Divider extends Statement {
        private static final long serialVersionUID = 1;

        Divider(Header header) {
            super(header);
        }

        @Override
        void run(Machine machine) {
            throw new IllegalStateException("a divider is in no body");
        }
    }
}
