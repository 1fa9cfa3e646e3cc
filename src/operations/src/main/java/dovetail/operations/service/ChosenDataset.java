package dovetail.operations.service;

import dovetail.formats.json.TilingData;
import dovetail.formats.problem.LoadedProblem;
import dovetail.formats.reader.Notation;
import dovetail.formats.solution.TextSolutions;
import dovetail.model.Curling;
import dovetail.model.ExactCover;
import dovetail.model.InputException;
import dovetail.model.Problem;
import dovetail.model.Solution;
import dovetail.model.Tiling;
import dovetail.operations.Query;
import dovetail.solver.Goal;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The one problem that a request is about, and the file or built-in of which it is this dataset, counted from 1. */
final class ChosenDataset {
    final LoadedProblem loaded;
    final int number;
    final Problem<?> problem;

    ChosenDataset(LoadedProblem loaded, int number) {
        int datasets = loaded.datasets().size();
        if (number < 1 || number > datasets) {
            throw new InputException(loaded.name() + " has no dataset " + number + "; it has " + datasets);
        }
        this.loaded = loaded;
        this.number = number;
        problem = loaded.datasets().get(number - 1);
    }

    Tiling tiling() {
        if (problem instanceof Tiling tiling) {
            return tiling;
        }
        throw new InputException("this takes a tiling, and " + loaded.name() + " is a " + problem.kind() + " problem");
    }

    Query query() {
        return Query.ofLoaded(new LoadedProblem(loaded.name(), List.of(problem), List.of()));
    }

    /** Returns the goal, or throws if it means nothing for this problem. */
    Goal checked(Goal goal) {
        goal.mismatch(problem).ifPresent(reason -> {
            throw new InputException(reason);
        });
        return goal;
    }

    /** Returns the fields of the {@code problem} record that say what was read. */
    Map<String, Object> heading() {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("name", loaded.name());
        fields.put("kind", problem.kind());
        fields.put("dataset", number);
        fields.put("datasets", loaded.datasets().size());
        fields.put("warnings", loaded.warnings());
        if (!loaded.note().isEmpty()) {
            fields.put("note", loaded.note());
        }
        return fields;
    }

    /** Returns the {@link #heading}, and what a program needs to draw the problem. */
    Map<String, Object> description() {
        Map<String, Object> fields = heading();
        if (problem instanceof Tiling tiling) {
            fields.put("tiling", RecordStream.plain(TilingData.of(tiling)));
        } else if (problem instanceof Curling board) {
            fields.put(
                    "curling",
                    Map.of("rows", List.of(board.toString().split("/", -1)), "maxThrows", board.maxThrows()));
        } else if (problem instanceof ExactCover cover) {
            fields.put(
                    "cover",
                    Map.of(
                            "items",
                            cover.itemCount(),
                            "primary",
                            cover.primaryCount(),
                            "options",
                            cover.optionCount()));
        }
        return fields;
    }

    /** Returns the notation of this dataset's solutions in JSON. A cover's have their text too, which names the items. */
    Notation notation() {
        Notation own = loaded.notation();
        return new Notation() {
            @Override
            public List<String> optionNames() {
                return own.optionNames();
            }

            @Override
            public Map<String, Object> fields(int dataset, Solution solution) {
                Map<String, Object> fields = new LinkedHashMap<>(own.fields(number, solution));
                if (problem instanceof ExactCover) {
                    ByteArrayOutputStream text = new ByteArrayOutputStream();
                    TextSolutions writer = new TextSolutions(text, problem).withNotation(own, number);
                    writer.solution(solution);
                    writer.flush();
                    fields.put("text", text.toString(StandardCharsets.UTF_8));
                }
                return fields;
            }
        };
    }
}
