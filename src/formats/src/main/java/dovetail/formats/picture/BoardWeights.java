package dovetail.formats.picture;

import dovetail.model.Cell;
import java.util.Map;

/**
 * Weights that show a tiling to have no solution. What is not listed weighs 0.
 *
 * @param cells the cells' weights. Where all are 1 or -1, the argument calls the first dark and the others light
 * @param pieces the pieces' weights, by name
 * @param argument a sentence without its full stop
 */
public record BoardWeights(Map<Cell, Integer> cells, Map<String, Integer> pieces, String argument) {}
