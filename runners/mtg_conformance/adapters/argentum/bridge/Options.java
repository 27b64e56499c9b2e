package bridge;

import com.wingedsheep.engine.core.CastModalModeSelectionContinuation;
import com.wingedsheep.engine.core.ChooseOptionDecision;
import com.wingedsheep.engine.core.ContinuationFrame;
import com.wingedsheep.engine.core.ModalContinuation;
import com.wingedsheep.engine.core.TriggerModalModeSelectionContinuation;
import com.wingedsheep.engine.state.components.identity.PlayerComponent;
import com.wingedsheep.sdk.model.CardDefinition;
import java.util.List;
import java.util.regex.Pattern;

/** Argentum's choice of one line from a list, which serves for modes, types, names, players and more. */
final class Options {
    private static final Pattern OF_TYPES = Pattern.compile("(?i)(choose|note) an? .*\\btype\\b.*");
    private static final Pattern OF_NAMES = Pattern.compile("(?i).*\\b(card name|name an? .*card)\\b.*");
    private static final Pattern OF_PLAYERS = Pattern.compile("Choose an? (opponent|player)\\b.*");

    private final Table table;
    private final Game game;
    private final Decisions decisions;

    Options(Table table, Decisions decisions) {
        this.table = table;
        this.decisions = decisions;
        game = table.game;
    }

    void choose(ChooseOptionDecision decision) {
        String prompt = decision.getPrompt();
        List<String> lines = decision.getOptions();
        if (offeredModes() != null && printsModes()) {
            modes();
        } else if (OF_PLAYERS.matcher(prompt).matches()) {
            List<String> players = lines.stream().map(this::player).toList();
            table.ask(decisions.question("pick", "options", players, "min", 1, "max", 1),
                    answer -> Json.texts(answer).size() == 1 && takes(players.indexOf(Json.texts(answer).get(0))));
        } else if (OF_NAMES.matcher(prompt).matches()) {
            table.ask(decisions.question("name"), answer -> takesName(lines, answer.getAsString()));
        } else {
            String kind = OF_TYPES.matcher(prompt).matches() ? "type" : "option";
            table.ask(decisions.question(kind, "options", lines), answer -> takes(lines.indexOf(answer.getAsString())));
        }
    }

    private boolean takes(int index) {
        return decisions.accepts("OptionChosenResponse", "optionIndex", index);
    }

    private boolean takesName(List<String> lines, String name) {
        if (!game.services.getCardRegistry().hasCard(name)) {
            throw new Stop.Unsupported(
                    "the bridge gives Argentum only the names of the game's cards", "naming another card");
        }
        return takes(lines.indexOf(name));
    }

    private String player(String name) {
        return game.players().stream().filter(id -> game.component(id, PlayerComponent.class).getName().equals(name))
                .findFirst().orElseThrow(decisions::unknown);
    }

    /** Argentum also has modes for what the rules call a choice on resolution. */
    private boolean printsModes() {
        return game.definition(decisions.source()) instanceof CardDefinition card && card.getOracleText().contains("•");
    }

    /** The modes that may be chosen next, from 0. Null if the decision is of another kind. */
    private List<Integer> offeredModes() {
        return switch (game.state.peekContinuation()) {
            case TriggerModalModeSelectionContinuation trigger -> trigger.getOfferedIndices();
            case CastModalModeSelectionContinuation spell -> spell.getOfferedIndices();
            case ModalContinuation resolving -> resolving.getAvailableIndices();
            case null, default -> null;
        };
    }

    private void modes() {
        ContinuationFrame frame = game.state.peekContinuation();
        JsonObject question =
                decisions.question("modes", "options", offeredModes().stream().map(mode -> mode + 1).toList(), "min",
                        Kotlin.call(frame, "getMinChooseCount"), "max", Kotlin.call(frame, "getChooseCount"));
        table.ask(question, answer -> takesModes(Json.numbers(answer)));
    }

    /** One at a time. The line after the last mode ends the choice. */
    private boolean takesModes(List<Integer> modes) {
        for (int taken = 0; taken < modes.size(); taken++) {
            if (!isChoosingAfter(taken) || !takes(offeredModes().indexOf(modes.get(taken) - 1))) {
                return false;
            }
        }
        return !isChoosingAfter(modes.size()) || takes(offeredModes().size());
    }

    private boolean isChoosingAfter(int taken) {
        return offeredModes() != null
                && Kotlin.<List<?>>call(game.state.peekContinuation(), "getSelectedModeIndices").size() == taken;
    }
}
