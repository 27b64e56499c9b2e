package bridge;

import com.wingedsheep.engine.state.GameState;
import com.wingedsheep.mtg.sets.MtgSetCatalog;
import java.util.List;

/** Runs once after compiling: checks what the compiler cannot. */
public final class Preparation {
    private Preparation() {}

    public static void main(String[] arguments) {
        Kotlin.make(GameState.class, "turnOrder", List.of(Kotlin.boxed("p1")));
        if (MtgSetCatalog.INSTANCE.getAll().isEmpty()) {
            throw new IllegalStateException("Argentum lists no sets");
        }
    }
}
