package dovetail.cli;

import dovetail.operations.console.Console;
import dovetail.operations.console.Exit;
import dovetail.operations.print.PieceList;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "pieces",
        description = "Draw a named set of pieces, or list the sets.",
        footer = {"  dovetail pieces hexiamonds", "  dovetail pieces trihexes tetrahexes --format svg -o pieces.svg"})
final class PiecesCommand implements Subcommand {
    @Parameters(paramLabel = "SET", arity = "0..*", description = "A set such as pentominoes. Several are joined.")
    List<String> sets = new ArrayList<>();

    @Mixin
    FormatOption format = new FormatOption();

    @Mixin
    OutputOption output = new OutputOption();

    @Override
    public Exit run(Console console) {
        if (sets.isEmpty()) {
            PieceList.printSets(output.open(console, format.format));
        } else {
            new PieceList(sets).print(output.open(console, format.format));
        }
        return Exit.ANSWERED;
    }
}
