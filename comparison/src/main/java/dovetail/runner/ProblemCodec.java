package dovetail.runner;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonToken;
import dovetail.model.Board;
import dovetail.model.Cell;
import dovetail.model.CoverBuilder;
import dovetail.model.Curling;
import dovetail.model.ExactCover;
import dovetail.model.Kind;
import dovetail.model.Piece;
import dovetail.model.Placement;
import dovetail.model.Problem;
import dovetail.model.Shape;
import dovetail.model.Tiling;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * A problem as a JSON object that reads back equal. The users' formats would not do: a Curling file has no limit on
 * throws, and loading a TOML parser takes longer than most of the runs that a worker is there to time.
 */
final class ProblemCodec {
    private ProblemCodec() {}

    static void write(Problem<?> problem, JsonGenerator out) throws IOException {
        out.writeStartObject();
        out.writeStringField("kind", problem.kind().name());
        if (problem instanceof ExactCover cover) {
            writeCover(cover, out);
        } else if (problem instanceof Tiling tiling) {
            writeTiling(tiling, out);
        } else {
            writeCurling((Curling) problem, out);
        }
        out.writeEndObject();
    }

    /** Reads a problem whose opening brace has been passed. */
    static Problem<?> read(Tokens in) throws IOException {
        Problem<?> problem = switch (Kind.valueOf(in.field("kind").text())) {
            case COVER -> readCover(in);
            case TILING -> readTiling(in);
            case CURLING -> readCurling(in);
        };
        in.expect(JsonToken.END_OBJECT);
        return problem;
    }

    private static void writeCover(ExactCover cover, JsonGenerator out) throws IOException {
        out.writeArrayFieldStart("primary");
        for (int item = 0; item < cover.primaryCount(); item++) {
            out.writeStartArray();
            out.writeString(cover.name(item));
            out.writeNumber(cover.least(item));
            out.writeNumber(cover.most(item));
            out.writeEndArray();
        }
        out.writeEndArray();
        out.writeArrayFieldStart("secondary");
        for (int item = cover.primaryCount(); item < cover.itemCount(); item++) {
            out.writeString(cover.name(item));
        }
        out.writeEndArray();
        out.writeArrayFieldStart("options");
        for (int option = 0; option < cover.optionCount(); option++) {
            out.writeStartArray();
            out.writeNumber(cover.cost(option));
            for (int entry = cover.start(option); entry < cover.end(option); entry++) {
                String name = cover.name(cover.item(entry));
                int colour = cover.colour(entry);
                out.writeString(colour == ExactCover.NO_COLOUR ? name : name + ":" + cover.colourName(colour));
            }
            out.writeEndArray();
        }
        out.writeEndArray();
    }

    private static ExactCover readCover(Tokens in) throws IOException {
        CoverBuilder builder = ExactCover.builder();
        in.field("primary").expect(JsonToken.START_ARRAY);
        while (in.hasElement()) {
            builder.primary(in.text(), in.integer(), in.integer());
            in.expect(JsonToken.END_ARRAY);
        }
        in.field("secondary").expect(JsonToken.START_ARRAY);
        builder.secondary(in.remainingTexts().toArray(new String[0]));
        in.field("options").expect(JsonToken.START_ARRAY);
        while (in.hasElement()) {
            builder.option(in.whole(), in.remainingTexts());
        }
        return builder.build();
    }

    private static void writeTiling(Tiling tiling, JsonGenerator out) throws IOException {
        out.writeStringField("board", tiling.board().toString());
        out.writeBooleanField("solid", tiling.board().isSolid());
        out.writeArrayFieldStart("pieces");
        for (Piece piece : tiling.pieces()) {
            out.writeStartArray();
            out.writeString(piece.name());
            out.writeString(piece.shape().toString());
            out.writeNumber(piece.least());
            out.writeNumber(piece.most());
            out.writeBoolean(piece.flip());
            out.writeBoolean(piece.rotate());
            out.writeEndArray();
        }
        out.writeEndArray();
        out.writeArrayFieldStart("placed");
        for (Placement placement : tiling.placed()) {
            out.writeStartArray();
            out.writeString(placement.piece());
            for (Cell cell : placement.cells()) {
                out.writeNumber(tiling.board().index(cell));
            }
            out.writeEndArray();
        }
        out.writeEndArray();
    }

    private static Tiling readTiling(Tokens in) throws IOException {
        Board board = Board.drawn(in.field("board").text());
        if (in.field("solid").flag() && !board.isSolid()) {
            board = Board.box(1, board.rows(), board.columns()).with(board::spot);
        }
        List<Piece> pieces = new ArrayList<>();
        in.field("pieces").expect(JsonToken.START_ARRAY);
        while (in.hasElement()) {
            pieces.add(new Piece(in.text(), Shape.drawn(in.text()), in.integer(), in.integer(), in.flag(), in.flag()));
            in.expect(JsonToken.END_ARRAY);
        }
        List<Placement> placed = new ArrayList<>();
        in.field("placed").expect(JsonToken.START_ARRAY);
        while (in.hasElement()) {
            placed.add(new Placement(
                    in.text(), in.remainingIntegers().stream().map(board::cell).toList()));
        }
        return new Tiling(board, pieces, placed);
    }

    private static void writeCurling(Curling board, JsonGenerator out) throws IOException {
        out.writeNumberField("width", board.width());
        out.writeNumberField("height", board.height());
        out.writeBinaryField("blocks", board.blocks().toByteArray());
        out.writeNumberField("start", board.start());
        out.writeNumberField("goal", board.goal());
        out.writeNumberField("maxThrows", board.maxThrows());
    }

    private static Curling readCurling(Tokens in) throws IOException {
        return new Curling(
                in.field("width").integer(),
                in.field("height").integer(),
                BitSet.valueOf(in.field("blocks").bytes()),
                in.field("start").integer(),
                in.field("goal").integer(),
                in.field("maxThrows").integer());
    }
}
