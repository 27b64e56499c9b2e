package bridge;

import com.wingedsheep.engine.state.GameState;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/** Runs once after compiling: checks what the compiler cannot, and writes the index of cards. */
public final class Preparation {
    private Preparation() {}

    public static void main(String[] arguments) throws IOException {
        Kotlin.copy(Kotlin.make(GameState.class, "turnOrder", List.of(Kotlin.boxed("p1"))), "entities", Map.of());
        Cards.writeIndex();
    }
}
