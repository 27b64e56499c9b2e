package bridge;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** Targets that wait to be handed to XMage, in one run or in a group for each word "target". */
final class TargetList {
    final boolean grouped;

    private final Deque<Deque<String>> groups = new ArrayDeque<>();

    private TargetList(boolean grouped) {
        this.grouped = grouped;
    }

    static TargetList flat(List<String> targets) {
        TargetList list = new TargetList(false);
        list.groups.add(new ArrayDeque<>(targets));
        return list;
    }

    static TargetList grouped(JsonElement slots) {
        TargetList list = new TargetList(true);
        Json.list(slots).forEach(slot -> list.groups.add(new ArrayDeque<>(Json.texts(slot))));
        return list;
    }

    boolean isEmpty() {
        return size() == 0;
    }

    int size() {
        return groups.stream().mapToInt(Deque::size).sum();
    }

    /** Null at the end of a group. */
    String peek() {
        return groups.isEmpty() ? null : groups.peek().peek();
    }

    void drop() {
        groups.peek().remove();
    }

    /** Moves on if the present group is used up, and says whether it did. */
    boolean nextGroup() {
        return peek() == null && groups.poll() != null;
    }
}
