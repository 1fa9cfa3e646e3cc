package dovetail.operations;

import dovetail.catalog.Katamino;
import dovetail.certificate.CertifiedAnswer;
import dovetail.model.Tiling;
import dovetail.puzzles.Atlas;
import dovetail.solver.BackendException;
import dovetail.solver.Budget;
import dovetail.solver.Progress;
import dovetail.solver.Solver;
import dovetail.solver.StoppedException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Certifies the sets of an atlas that have no tiling. */
public final class AtlasCertificates {
    private AtlasCertificates() {}

    /**
     * Proves and checks each such set, and returns how many there are.
     *
     * @param folder where each certificate is kept, under the letters of its set
     * @throws BackendException if a certificate fails, or shows that the set has a tiling
     * @throws StoppedException if the budget runs out
     */
    public static int certify(Atlas atlas, boolean bookletRules, Solver solver, Budget budget, Optional<Path> folder) {
        List<String> sets = atlas.entries().stream()
                .filter(entry -> entry.exact() && entry.solutions() == 0)
                .map(Atlas.Entry::pieces)
                .toList();
        for (int i = 0; i < sets.size(); i++) {
            Tiling puzzle = Katamino.puzzle(Katamino.pieces(sets.get(i)), bookletRules);
            ByteArrayOutputStream certificate = new ByteArrayOutputStream();
            CertifiedAnswer answer = Certificates.proveAndCheck(
                            List.of(puzzle), false, solver, budget.withProgress(Progress.NONE), certificate)
                    .get(0);
            if (answer.value().signum() != 0) {
                throw new BackendException(
                        "the atlas has no tiling for " + sets.get(i) + ", but a certificate counts " + answer);
            }
            if (folder.isPresent()) {
                keep(certificate, folder.get().resolve(sets.get(i) + ".cert"));
            }
            budget.progress().update((i + 1.0) / sets.size());
        }
        return sets.size();
    }

    /** No draft is needed, which would cost a wait for the disk: a certificate that is cut short is rejected. */
    private static void keep(ByteArrayOutputStream certificate, Path file) {
        try {
            Files.write(file, certificate.toByteArray());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
