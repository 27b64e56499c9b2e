package bridge;

/** Ways out of XMage's call stack. They are errors because XMage catches exceptions and plays on. */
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

    /** XMage does not allow the action under way. */
    static final class Refusal extends Stop {
        Refusal(String reason) {
            super(reason, null);
        }
    }

    /** XMage lacks something, or the protocol has no words for it. */
    static final class Unsupported extends Stop {
        final String missing;

        Unsupported(String reason, String missing) {
            super(reason, null);
            this.missing = missing;
        }

        static Unsupported prompt(String message) {
            String plain = String.valueOf(message).replaceAll("<[^>]*>| \\[[0-9a-f]{3}]", "");
            return new Unsupported("XMage asks a question of no known kind: " + plain, "question");
        }
    }

    /** XMage threw an exception, and would have rolled the game back. */
    static final class Crash extends Stop {
        Crash(Throwable cause) {
            super(null, cause);
        }
    }
}
