package dev.sqlferry.translator.project.workspace;

import dev.sqlferry.grammar.ast.Lists;
import dev.sqlferry.grammar.ast.Span;
import dev.sqlferry.translator.project.parse.Words;
import java.nio.IntBuffer;
import java.util.List;
import java.util.stream.IntStream;

/** A statement, or a routine in a package's body, with the names that it defines and uses as {@link Words}. */
public final class Part {
    public enum Role {
        /** Something that is called, so its callers bear on it. */
        ROUTINE,
        /** A routine in a package's body. */
        MEMBER,
        PACKAGE_SPECIFICATION,
        /** A package's body without its routines. */
        PACKAGE_BODY,
        SYNONYM,
        /** A table that outlasts a session, so the statements that change it bear on it. */
        TABLE,
        /** Stands for a file that sets a default schema, or runs scripts that may. Those are its {@code changed}. */
        SCENE,
        OTHER
    }

    /** Whoever uses {@code name} needs this part, or another one with the same {@code identity}. */
    public record Offer(int name, int identity) {}

    final Span span;
    final Role role;
    final int owner;
    final int textHash;
    final List<Offer> offers;
    final int[] changed;
    final int[] words;

    /**
     * @param owner the package that it is, or is in
     * @param changed the tables that it writes, or makes the parent of a foreign key
     * @param words sorted
     */
    public Part(Span span, Role role, int owner, int textHash, List<Offer> offers, int[] changed, int[] words) {
        this.span = span;
        this.role = role;
        this.owner = owner;
        this.textHash = textHash;
        this.offers = offers;
        this.changed = Words.distinct(changed);
        this.words = words;
    }

    boolean isOfPackage() {
        return role == Role.MEMBER || role == Role.PACKAGE_SPECIFICATION || role == Role.PACKAGE_BODY;
    }

    @SuppressWarnings("EnumOrdinal") // Only the build that wrote an outline reads it.
    void write(IntStream.Builder out) {
        out.add(span.start())
                .add(span.end())
                .add(role.ordinal())
                .add(owner)
                .add(textHash)
                .add(offers.size());
        offers.forEach(offer -> out.add(offer.name()).add(offer.identity()));
        Outline.write(changed, out);
        Outline.write(words, out);
    }

    static Part read(IntBuffer in) {
        Span span = new Span(in.get(), in.get());
        Role role = Role.values()[in.get()];
        int owner = in.get();
        int textHash = in.get();
        List<Offer> offers = Lists.generate(in.get(), i -> new Offer(in.get(), in.get()));
        return new Part(span, role, owner, textHash, offers, Outline.array(in), Outline.array(in));
    }
}
