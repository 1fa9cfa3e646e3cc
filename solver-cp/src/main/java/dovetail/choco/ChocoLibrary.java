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
        ChocoModel session = new ChocoModel(collector, search);
        session.report(state(session, encoding, residual));
    }

    @Override
    public void findOne(Encoding encoding, Residual residual, Collector collector) {
        ChocoModel session = new ChocoModel(collector, search);
        PostedProblem statement = state(session, encoding, residual);
        if (statement instanceof BooleanCoverModel cover && search.equals(Settings.AUTO)) {
            cover.randomise(seed);
            session.allowRestarts();
        }
        session.report(statement);
    }

    @Override
    public void findCheapest(ExactCover cover, long limit, Collector collector) {
        ChocoModel session = new ChocoModel(collector, search);
        BooleanCoverModel model = new BooleanCoverModel(session, cover);
        CheapestSolutions cheapest = new CheapestSolutions(limit);
        model.boundCost(cheapest);
        boolean complete = session.solve(model, () -> {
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
    public void enumerateRoutes(CandidateMoves plan, Collector collector) {
        ChocoModel session = new ChocoModel(collector, search);
        session.report(new RouteModel(session, plan));
    }

    private PostedProblem state(ChocoModel session, Encoding encoding, Residual residual) {
        ExactCover cover = residual.cover();
        if (!(encoding instanceof TilingEncoding tiling) || tilingModel.equals("cover")) {
            return new BooleanCoverModel(session, cover);
        }
        IntPredicate isPiece = item -> tiling.isPiece(residual.originalItem(item));
        return tilingModel.equals(Settings.AUTO) && PieceModel.suits(cover, isPiece)
                ? new PieceModel(session, cover, isPiece)
                : new PlacementModel(session, cover, isPiece);
    }
}
