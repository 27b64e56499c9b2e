package bridge;

/** The calls of the wire protocol, for any engine. */
abstract class Server {
    static final int PROTOCOL = 1;

    final Wire wire = new Wire(System.in, System.out);

    Server() {
        System.setOut(System.err); // what the engine prints goes to the log
    }

    abstract JsonObject description();

    /** Places the position and takes actions from the wire, until a {@link Stop} ends the game. */
    abstract void play(JsonObject position);

    void report(Throwable fault) {
        fault.printStackTrace();
        StackTraceElement[] frames = fault.getStackTrace();
        wire.reply("error", fault + (frames.length > 0 ? " at " + frames[0] : ""));
    }

    final void serve() {
        while (true) {
            JsonObject request = wire.request();
            String call = Json.text(request, "call");
            if ("close".equals(call)) {
                wire.reply("result", null);
                System.exit(0);
            } else if ("describe".equals(call)) {
                wire.reply("result", description());
            } else if ("place".equals(call)) {
                playToTheEnd(request.getAsJsonObject("position"));
            } else {
                wire.reply("error", "there is no game for the call " + call);
            }
        }
    }

    private void playToTheEnd(JsonObject position) {
        try {
            play(position);
        } catch (Stop.Abandoned expected) {
            // The runner has moved on, and is owed no reply.
        } catch (Stop.Unsupported lack) {
            wire.unsupported(lack.getMessage(), lack.missing);
        } catch (RuntimeException | Error fault) {
            report(fault instanceof Stop.Crash ? fault.getCause() : fault);
        }
    }
}
