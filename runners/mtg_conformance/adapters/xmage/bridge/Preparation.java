package bridge;

import java.io.IOException;
import org.apache.log4j.Level;
import org.apache.log4j.Logger;

/** Runs once after compiling: checks what the compiler cannot, and writes the index of cards. */
public final class Preparation {
    private Preparation() {}

    public static void main(String[] arguments) throws IOException {
        Logger.getRootLogger().setLevel(Level.OFF);
        Hidden.check();
        CardIndex.write();
    }
}
