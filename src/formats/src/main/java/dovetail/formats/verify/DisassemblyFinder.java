package dovetail.formats.verify;

import dovetail.model.Disassembly;
import dovetail.model.Layout;
import java.util.Optional;

/** The searches that a {@link Verifier} needs where only assemblies that come apart are solutions. */
public interface DisassemblyFinder {
    /** Returns how a valid assembly comes apart, or nothing if it does not. */
    Optional<Disassembly> disassemble(Layout assembly);

    /** Returns whether any assembly of the puzzle comes apart. */
    boolean anyComesApart();
}
