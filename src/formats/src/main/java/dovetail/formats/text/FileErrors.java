package dovetail.formats.text;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/** Plain words for what went wrong with a file. */
public final class FileErrors {
    private FileErrors() {}

    /** Returns the cause, without the file's name. */
    public static String reason(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return "No such file or directory";
        }
        if (failure instanceof AccessDeniedException) {
            return "Permission denied";
        }
        String reason = failure instanceof FileSystemException known ? known.getReason() : failure.getMessage();
        if (reason == null) {
            return failure.getClass().getSimpleName();
        }
        // The old file streams say "name (cause)".
        int cause = reason.lastIndexOf(" (");
        boolean named = failure instanceof FileNotFoundException && cause >= 0 && reason.endsWith(")");
        return named ? reason.substring(cause + 2, reason.length() - 1) : reason;
    }
}
