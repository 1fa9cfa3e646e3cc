package dovetail.process;

import java.time.Duration;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;

/**
 * A tree followed through {@code /proc}.
 *
 * <p>A new process belongs to the tree if its parent does. One whose parent has already ended has been adopted by an
 * ancestor of this JVM, and is recognised by a mark that it inherited in its environment.
 *
 * <p>The kernel adds the CPU time of a process that ends to the parent that waits for it. The tree's time is therefore
 * the sum over its living members, plus the last reading of each <em>head</em> that has ended: the root, or an orphan.
 */
final class LinuxTree implements ProcessTree {
    private static final Set<Long> REAPERS = reapers();

    private final String mark;
    private final Set<Long> unrelated;
    private final Map<Long, Member> members = new LinkedHashMap<>();
    private long endedHeadNanos;
    private long cpuNanos;
    private long peakMemory;

    private static final class Member {
        final ProcessHandle handle;
        boolean running = true;
        boolean head;
        long nanos;

        Member(ProcessHandle handle) {
            this.handle = handle;
        }
    }

    /**
     * Follows a process that was started with {@code mark} in its environment.
     *
     * @param unrelated the processes that were there before it; taken over
     */
    LinuxTree(ProcessHandle root, String mark, Set<Long> unrelated) {
        this.mark = mark;
        this.unrelated = unrelated;
        members.put(root.pid(), new Member(root));
    }

    @Override
    public void look() {
        Set<Long> present = Procfs.pids();
        unrelated.retainAll(present);
        present.removeAll(unrelated);
        present.removeAll(members.keySet());
        // Each pass settles the children of those that the last one settled.
        boolean settledAny = true;
        while (settledAny) {
            settledAny = present.removeIf(this::settle);
        }
        measure();
    }

    @Override
    public List<ProcessHandle> running() {
        return members.values().stream()
                .filter(member -> member.running)
                .map(member -> member.handle)
                .toList();
    }

    @Override
    public Optional<Duration> cpu() {
        return Optional.of(Duration.ofNanos(cpuNanos));
    }

    @Override
    public OptionalLong peakMemory() {
        return peakMemory == 0 ? OptionalLong.empty() : OptionalLong.of(peakMemory);
    }

    /** Files a new process as a member or unrelated, and returns whether that could be decided. */
    private boolean settle(long pid) {
        Optional<Boolean> belongs = Procfs.stat(pid).flatMap(stat -> belongs(pid, stat.parent()));
        if (belongs.orElse(false)) {
            ProcessHandle.of(pid).ifPresent(handle -> members.put(pid, new Member(handle)));
        } else if (belongs.isPresent()) {
            unrelated.add(pid);
        }
        return belongs.isPresent();
    }

    private Optional<Boolean> belongs(long pid, long parent) {
        if (members.containsKey(parent)) {
            return Optional.of(true);
        }
        if (REAPERS.contains(parent)) {
            return Procfs.hasVariable(pid, mark);
        }
        return unrelated.contains(parent) ? Optional.of(false) : Optional.empty();
    }

    /** Reads parents before their children, so that a child collected meanwhile is not counted twice. */
    private void measure() {
        long nanos = 0;
        long resident = 0;
        for (Iterator<Member> each = members.values().iterator(); each.hasNext(); ) {
            Member member = each.next();
            Procfs.Stat stat = Procfs.stat(member.handle.pid()).orElse(null);
            if (stat == null || !member.handle.isAlive()) {
                endedHeadNanos += member.head ? member.nanos : 0;
                each.remove();
                continue;
            }
            member.running = stat.running();
            member.head = !members.containsKey(stat.parent());
            member.nanos = stat.ownNanos() + stat.collectedNanos();
            nanos += member.nanos;
            Procfs.ResidentMemory memory = Procfs.memory(member.handle.pid());
            resident += memory.now();
            peakMemory = Math.max(peakMemory, memory.peak());
        }
        cpuNanos = Math.max(cpuNanos, endedHeadNanos + nanos);
        peakMemory = Math.max(peakMemory, resident);
    }

    private static Set<Long> reapers() {
        Set<Long> reapers = new HashSet<>(Set.of(1L));
        Optional<ProcessHandle> ancestor = ProcessHandle.current().parent();
        while (ancestor.isPresent() && reapers.add(ancestor.get().pid())) {
            ancestor = ancestor.get().parent();
        }
        return Set.copyOf(reapers);
    }
}
