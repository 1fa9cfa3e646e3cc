package dovetail.cli;

import dovetail.auto.AutoSolver;
import dovetail.catalog.BuiltIns;
import dovetail.formats.json.JsonSolutions;
import dovetail.model.Problem;
import dovetail.operations.console.Console;
import dovetail.operations.console.Exit;
import dovetail.operations.console.Terminals;
import dovetail.runner.WorkerLoop;
import dovetail.split.EncodedSolver;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;

/** Runs the common commands on tiny problems, so that the launcher can archive the classes that they load. */
final class CdsTraining implements Subcommand {
    private static final String COVER = "a 1:2|b | x\na x:1\nb x:1\na b\n";
    private static final String TILING = "board = \"2x2\"\n[[piece]]\nname = \"domino\"\nshape = \"##\"\ncount = 2\n";
    private static final String CURLING = "3 1\n2 0 3\n0 0\n";

    /** Each is a command line and its standard input. */
    static final String[][] EXAMPLES = {
        {"solve katamino:LYT", ""},
        {"solve katamino:LYTP --all --format json --timeout 1m", ""},
        {"solve katamino:LYTP --format svg --backend=dlx", ""},
        {"count pentominoes:3x20 --distinct --threads 2", ""},
        {"count pentominoes:2x3x10 --distinct --limit 1", ""},
        {"count pentominoes:8x8", ""},
        {"count dominoes:8x8", ""},
        {"count queens:9", ""},
        {"count districts:2x12x40", ""},
        {"solve quasigroup:12x6", ""},
        {"solve mutilated-dominoes:12", ""},
        {"solve crew:10x60 --cheapest 1", ""},
        {"count langford:7 --backend dlx", ""},
        {"atlas --columns 3", ""},
        {"count -", COVER},
        {"solve -", COVER},
        {"solve -", TILING},
        {"solve -", CURLING},
        {"solve - --route", CURLING},
        {"count --help", ""},
    };

    @Override
    public Exit run(Console console) throws IOException {
        for (String[] example : EXAMPLES) {
            runExample(example, Terminals.NONE);
        }
        runExample(EXAMPLES[0], new Terminals(true, true, true));
        for (Class<?> member :
                List.of(Problem.class, EncodedSolver.class, JsonSolutions.class, AutoSolver.class, WorkerLoop.class)) {
            loadJarOf(member);
        }
        WorkerLoop.loadRequestClasses(BuiltIns.named("queens:4"));
        WorkerLoop.loadRequestClasses(BuiltIns.named("katamino:LYT"));
        // The launcher gives it no input, so the worker starts and ends.
        return new WorkerCommand().run(console);
    }

    /** Loads what tiny problems do not reach, such as the kernels for large ones. */
    private static void loadJarOf(Class<?> member) throws IOException {
        URL location = member.getProtectionDomain().getCodeSource().getLocation();
        try (JarFile jar = new JarFile(new File(location.toURI()))) {
            for (JarEntry entry : Collections.list(jar.entries())) {
                if (entry.getName().endsWith(".class")) {
                    String name = entry.getName().replace(".class", "").replace('/', '.');
                    Class.forName(name, false, member.getClassLoader());
                }
            }
        } catch (ClassNotFoundException | URISyntaxException e) {
            throw new IOException("cannot load the classes of " + location, e);
        }
    }

    static Exit runExample(String[] example, Terminals terminals) {
        OutputStream nowhere = OutputStream.nullOutputStream();
        Console console = new Console(
                new ByteArrayInputStream(example[1].getBytes(StandardCharsets.UTF_8)), nowhere, nowhere, terminals);
        return Main.run(console, example[0].split(" ", -1));
    }
}
