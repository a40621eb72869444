package dev.costlint.jinja.render;

/** {@code break} and {@code continue}. */
final class JumpTag extends Statement {
    private static final long serialVersionUID = 1;

    private final Machine.Jump jump;

    /** Takes the tags that are open around it, innermost first. */
    JumpTag(Header header, Iterable<Compound> open) {
        super(header);
        header.tokens().expectEnd();
        jump = header.name().equals("break") ? Machine.Jump.BREAK : Machine.Jump.CONTINUE;
        if (!isInLoop(open)) {
            throw header.error("'" + header.name() + "' is outside a loop");
        }
    }

    private static boolean isInLoop(Iterable<Compound> open) {
        for (Compound compound : open) {
            if (compound instanceof Routine || (compound instanceof ForTag loop && !loop.hasElse())) {
                return compound instanceof ForTag;
            }
        }
        return false;
    }

    @Override
    void run(Machine machine) {
        machine.jump = jump;
    }
}
