package bridge;

import com.wingedsheep.engine.core.ExecutionResult;
import com.wingedsheep.engine.event.PendingTrigger;
import com.wingedsheep.engine.state.GameState;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** One game: the runner's actions, and the questions that come up in them. */
final class Table {
    final Game game;
    final Names names;

    private final Wire wire;
    private final Observing observing;

    Table(Wire wire, Game game) {
        this.wire = wire;
        this.game = game;
        names = new Names(game);
        observing = new Observing(game, names);
    }

    void play() {
        wire.reply("result", observing.observe());
        while (true) {
            JsonObject action = wire.action();
            GameState before = game.state;
            try {
                take(action);
                names.forgetWhatLeftTheStack();
                wire.reply("result", observing.observe());
            } catch (Stop.Refusal refusal) {
                game.state = before;
                wire.reply("refused", refusal.getMessage());
            }
        }
    }

    private void take(JsonObject action) {
        if ("begin".equals(Json.text(action, "kind"))) {
            begin();
            return;
        }
        new Actions(this, action).take();
        do {
            new Decisions(this).answerAll();
        } while (!game.state.getGameOver() && new Declarations(this).makeIfDue());
    }

    /** No one call of Argentum's checks the state and gives priority. These are its calls after a resolution. */
    private void begin() {
        String active = game.active();
        game.state = Kotlin.call(game.state, "withPriority", active);
        ExecutionResult checked = game.services.getSbaChecker().checkAndApply(game.state);
        game.accept(checked);
        List<PendingTrigger> triggers =
                new ArrayList<>(game.services.getTriggerDetector().detectTriggers(game.state, checked.getEvents()));
        new Decisions(this).answerAll();
        var polled = game.services.getStateTriggerPoller().poll(game.state);
        triggers.addAll(polled.getPendingTriggers());
        game.accept(game.services.getTriggerProcessor().processTriggers(polled.getNewState(), triggers));
        new Decisions(this).answerAll();
        game.state = Kotlin.call(game.state, "withPriority", active);
    }

    JsonObject question(String kind, String player, String source, Object... details) {
        JsonObject question = Json.put(Json.object("kind", kind, "by", player), details);
        return names.source(source) == null ? question : Json.put(question, "source", names.source(source));
    }

    /** Asks until an answer is accepted. What an answer did before it was turned down is undone. */
    JsonElement ask(JsonObject question, Predicate<JsonElement> accepts) {
        GameState before = game.state;
        question.add("board", observing.observe());
        while (true) {
            JsonElement answer = wire.ask(question);
            if (accepts.test(answer)) {
                return answer;
            }
            game.state = before;
            question.add("refused", true);
        }
    }

    /** A choice that Argentum leaves to its client, among the options that it lists. */
    List<String> pick(String player, String source, List<String> options, int least, int most) {
        int limit = Math.min(most, options.size());
        if (limit < least) {
            return options; // too few, for Argentum to refuse
        }
        JsonObject question =
                question("pick", player, source, "options", names.of(options), "min", least, "max", limit);
        return names.entities(ask(question, answer -> {
            List<String> picked = names.entities(answer);
            return options.containsAll(picked) && Set.copyOf(picked).size() == picked.size()
                    && least <= picked.size() && picked.size() <= limit;
        }));
    }

    /** One of the words. */
    String word(String kind, String player, String source, Collection<String> options) {
        JsonObject question = question(kind, player, source, "options", options);
        return ask(question, answer -> options.contains(answer.getAsString())).getAsString();
    }

    static boolean succeeds(Runnable attempt) {
        try {
            attempt.run();
            return true;
        } catch (Stop.Refusal refusal) {
            return false;
        }
    }
}
