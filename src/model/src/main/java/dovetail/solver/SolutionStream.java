package dovetail.solver;

import dovetail.model.Problem;
import dovetail.model.Solution;
import java.lang.ref.Cleaner;
import java.lang.reflect.UndeclaredThrowableException;
import java.util.Spliterators;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/** Turns a search that pushes solutions into a stream that pulls them, by running the search on its own thread. */
final class SolutionStream<S extends Solution> extends Spliterators.AbstractSpliterator<S> {
    private static final Cleaner CLEANER = Cleaner.create();
    private static final int AHEAD = 64;

    private final Class<S> type;
    private final Producer producer;
    private boolean started;
    private boolean ended;

    private SolutionStream(Class<S> type, Producer producer) {
        super(Long.MAX_VALUE, ORDERED | NONNULL);
        this.type = type;
        this.producer = producer;
    }

    static <S extends Solution> Stream<S> of(Solver solver, Problem<S> problem, Goal goal, Budget budget) {
        Producer producer = new Producer(solver, problem, goal, budget);
        SolutionStream<S> consumer = new SolutionStream<>(problem.solutionType(), producer);
        Cleaner.Cleanable cleanable = CLEANER.register(consumer, producer.abandoned::cancel);
        return StreamSupport.stream(consumer, false).onClose(cleanable::clean);
    }

    @Override
    public boolean tryAdvance(Consumer<? super S> action) {
        if (!started) {
            started = true;
            Thread thread = new Thread(producer, "dovetail-stream");
            thread.setDaemon(true);
            thread.start();
        }
        if (ended) {
            return false;
        }
        Object next = take();
        if (next instanceof Solution solution) {
            action.accept(type.cast(solution));
            return true;
        }
        ended = true;
        if (next instanceof Outcome outcome) {
            outcome.orThrow();
            return false;
        }
        if (next instanceof Error error) {
            throw error;
        }
        throw next instanceof RuntimeException unchecked
                ? unchecked
                : new UndeclaredThrowableException((Throwable) next);
    }

    private Object take() {
        try {
            while (!producer.abandoned.isCancelled()) {
                Object next = producer.queue.poll(50, TimeUnit.MILLISECONDS);
                if (next != null) {
                    return next;
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            producer.abandoned.cancel();
        }
        return Run.execute(
                producer.solver,
                producer.problem,
                producer.goal,
                producer.budget,
                solution -> {},
                run -> run.stop(Status.INTERRUPT));
    }

    /** Holds no reference to the stream, so that a dropped stream can be collected and end the search. */
    private static final class Producer implements Runnable {
        /** Solutions, and then the outcome or what was thrown. */
        final BlockingQueue<Object> queue = new ArrayBlockingQueue<>(AHEAD);

        final Cancellation abandoned = new Cancellation();
        final Solver solver;
        final Problem<?> problem;
        final Goal goal;
        final Budget budget;

        Producer(Solver solver, Problem<?> problem, Goal goal, Budget budget) {
            this.solver = solver;
            this.problem = problem;
            this.goal = goal;
            this.budget = budget.withCancellation(abandoned);
        }

        @Override
        public void run() {
            try {
                put(solver.solve(problem, goal, budget, this::put));
            } catch (Throwable e) {
                put(e);
            }
        }

        private void put(Object next) {
            try {
                boolean taken = false;
                while (!taken && !abandoned.isCancelled()) {
                    taken = queue.offer(next, 50, TimeUnit.MILLISECONDS);
                }
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                abandoned.cancel();
            }
        }
    }
}
