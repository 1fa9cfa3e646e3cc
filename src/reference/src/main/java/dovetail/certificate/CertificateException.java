package dovetail.certificate;

/** A certificate does not establish an answer for the problem. The message names the first step that fails. */
public final class CertificateException extends RuntimeException {
    private final long line;

    CertificateException(long line, String reason) {
        super("line " + line + ": " + reason);
        this.line = line;
    }

    /** Returns the line of the step that fails, from 1. */
    public long line() {
        return line;
    }
}
