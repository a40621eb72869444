package dev.costlint.sql.parse;

import net.sf.jsqlparser.parser.CCJSqlParserTreeConstants;
import net.sf.jsqlparser.parser.JJTCCJSqlParserState;
import net.sf.jsqlparser.parser.Node;
import org.jspecify.annotations.Nullable;

/**
 * Takes the place of the builder of the parser's second tree, which nothing reads. It only watches for a column: no
 * token is shown as one, so the parser has then taken a stray keyword for a name.
 */
final class NodeWatch extends JJTCCJSqlParserState {
    private boolean misread;

    boolean misread() {
        return misread;
    }

    @Override
    public void reset() {
        misread = false;
    }

    @Override
    public void openNodeScope(Node node) {
        misread |= node.getId() == CCJSqlParserTreeConstants.JJTCOLUMN;
    }

    @Override
    public void closeNodeScope(Node node, int children) {}

    @Override
    public void closeNodeScope(Node node, boolean condition) {}

    @Override
    public void clearNodeScope(Node node) {}

    @Override
    public @Nullable Node popNode() {
        return null;
    }
}
