package dovetail.choco;

import dovetail.backend.CheapestSolutions;
import dovetail.backend.Settings;
import dovetail.cp.CandidateMoves;
import dovetail.cp.Library;
import dovetail.model.ExactCover;
import dovetail.model.Residual;
import dovetail.model.Selection;
import dovetail.placement.Encoding;
import dovetail.placement.TilingEncoding;
import dovetail.split.Collector;
import java.util.function.IntPredicate;

/** Chooses a model and a search for each task. */
final class ChocoLibrary implements Library {
    private final String search;
    private final String tilingModel;
    private final long seed;

    ChocoLibrary(Settings settings, long seed) {
        search = settings.get(ChocoSolver.SEARCH);
        tilingModel = settings.get(ChocoSolver.MODEL);
        this.seed = seed;
    }

    @Override
    public void enumerate(Encoding encoding, Residual residual, Collector collector) {
        ChocoModel choco = new ChocoModel(collector, search);
        choco.report(post(choco, encoding, residual));
    }

    @Override
    public void findOne(Encoding encoding, Residual residual, Collector collector) {
        ChocoModel choco = new ChocoModel(collector, search);
        PostedProblem posted = post(choco, encoding, residual);
        if (posted instanceof BooleanCoverModel cover && search.equals(Settings.AUTO)) {
            cover.randomise(seed);
            choco.allowRestarts();
        }
        choco.report(posted);
    }

    @Override
    public void findCheapest(ExactCover cover, long limit, Collector collector) {
        ChocoModel choco = new ChocoModel(collector, search);
        BooleanCoverModel model = new BooleanCoverModel(choco, cover);
        CheapestSolutions cheapest = new CheapestSolutions(limit);
        model.boundCost(cheapest);
        boolean complete = choco.solve(model, () -> {
            Selection selection = Selection.of(model.solution());
            cheapest.offer(cover.cost(selection), selection);
        });
        if (complete) {
            for (Selection selection : cheapest.cheapestFirst()) {
                if (!collector.found(selection.options(), selection.size())) {
                    return;
                }
            }
        }
    }

    @Override
    public void enumerateRoutes(CandidateMoves routes, Collector collector) {
        ChocoModel choco = new ChocoModel(collector, search);
        choco.report(new RouteModel(choco, routes));
    }

    private PostedProblem post(ChocoModel choco, Encoding encoding, Residual residual) {
        ExactCover cover = residual.cover();
        if (!(encoding instanceof TilingEncoding tiling) || tilingModel.equals("cover")) {
            return new BooleanCoverModel(choco, cover);
        }
        IntPredicate isPiece = item -> !tiling.isCell(residual.originalItem(item));
        return tilingModel.equals(Settings.AUTO)
                        && !tiling.tiling().hasColouredPieces()
                        && !tiling.tiling().rules().hasTotal()
                        && PieceModel.suits(cover, isPiece)
                ? new PieceModel(choco, cover, isPiece)
                : new PlacementModel(choco, cover, isPiece);
    }
}
