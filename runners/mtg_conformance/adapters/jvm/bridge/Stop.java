package bridge;

/** Ways out of the call stack. They are errors because an engine may catch exceptions and play on. */
abstract class Stop extends Error {
    private Stop(String message, Throwable cause) {
        super(message, cause, false, false);
    }

    /** The runner wants no more of this game. */
    static final class Abandoned extends Stop {
        Abandoned() {
            super(null, null);
        }
    }

    /** The engine does not allow the action under way. */
    static final class Refusal extends Stop {
        Refusal(String reason) {
            super(reason, null);
        }
    }

    /** The engine lacks something, or the protocol has no words for it. */
    static final class Unsupported extends Stop {
        final String missing;

        Unsupported(String reason, String missing) {
            super(reason, null);
            this.missing = missing;
        }
    }

    /** The engine threw an exception, and would have played on. */
    static final class Crash extends Stop {
        Crash(Throwable cause) {
            super(null, cause);
        }
    }
}
