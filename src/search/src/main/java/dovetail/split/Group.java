package dovetail.split;

import dovetail.model.Transform;
import java.util.ArrayList;
import java.util.List;

/** Sets of transforms, written as one bit at each {@link Transform#id}. */
final class Group {
    /** The group of the identity alone. */
    static final long TRIVIAL = 1L << Transform.IDENTITY.id();

    private Group() {}

    /** Returns the members other than the identity. */
    static List<Transform> others(long group) {
        List<Transform> members = new ArrayList<>();
        for (long rest = group & ~TRIVIAL; rest != 0; rest &= rest - 1) {
            members.add(Transform.all(true).get(Long.numberOfTrailingZeros(rest)));
        }
        return members;
    }

    /** Returns one member of each left coset of the subgroup, other than the subgroup itself. */
    static List<Transform> otherCosets(long group, long subgroup) {
        List<Transform> representatives = new ArrayList<>();
        long covered = subgroup;
        for (Transform candidate : others(group)) {
            if ((covered >> candidate.id() & 1) == 0) {
                representatives.add(candidate);
                for (Transform member : others(subgroup)) {
                    covered |= 1L << candidate.after(member).id();
                }
            }
        }
        return representatives;
    }
}
