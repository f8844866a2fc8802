package wipeline.glsl;

/** A word, number, sign or comment, with where it stands in its source. */
public record Token(Kind kind, String text, int offset, Position position) {
    public enum Kind {
        WORD,
        NUMBER,
        SIGN,
        COMMENT,
        /** The {@code #} that starts a line. */
        DIRECTIVE,
        /** Of a directive, or of the source. */
        END
    }

    public int end() {
        return offset + text.length();
    }

    /** What a comment says, without its marks. */
    public String content() {
        boolean closed = text.startsWith("/*") && text.length() >= 4 && text.endsWith("*/");
        return text.substring(2, text.length() - (closed ? 2 : 0)).strip();
    }

    public boolean isKeyword() {
        return kind == Kind.WORD
                && (Keywords.ALL.contains(text) || Type.named(text).isPresent());
    }

    boolean is(String other) {
        return text.equals(other);
    }

    /** The same token, for a macro that is used at {@code place}. */
    Token at(Token place) {
        return new Token(kind, text, place.offset, place.position);
    }
}
