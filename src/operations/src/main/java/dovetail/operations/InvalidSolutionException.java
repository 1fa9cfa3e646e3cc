package dovetail.operations;

/** A back end gave a solution that the checker rejects. */
public final class InvalidSolutionException extends RuntimeException {
    public InvalidSolutionException(String fault) {
        super("the back end gave an invalid solution: " + fault + "; 'dovetail compare --shrink' narrows it down");
    }
}
