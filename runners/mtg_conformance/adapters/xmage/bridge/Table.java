package bridge;

import java.util.Collections;
import java.util.List;
import java.util.UUID;
import java.util.function.Predicate;
import mage.abilities.Ability;
import mage.cards.decks.Deck;
import mage.constants.MultiplayerAttackOption;
import mage.constants.RangeOfInfluence;
import mage.game.CommanderDuel;
import mage.game.CommanderFreeForAll;
import mage.game.FreeForAll;
import mage.game.Game;
import mage.game.GameOptions;
import mage.game.GameState;
import mage.game.TwoPlayerDuel;
import mage.game.events.GameEvent;
import mage.game.events.TableEvent;
import mage.game.mulligan.LondonMulligan;
import mage.game.turn.UntapStep;
import mage.players.Player;
import mage.util.RandomUtil;

/** One game. XMage has the thread, so requests are read whenever it gives a player priority. */
final class Table {
    final Game game;
    final Names names;
    final Targeting targeting = new Targeting(this);
    final Retargeting retargeting = new Retargeting(this);
    final Choices choices = new Choices(this);
    final YesOrNo yesOrNo = new YesOrNo(this);
    final OptionalCosts optionalCosts = new OptionalCosts(this);
    final Ordering ordering = new Ordering(this);
    final Declarations declarations = new Declarations(this);
    final Bands bands = new Bands(this);
    final Assigning assigning = new Assigning(this);
    final Payment payment = new Payment(this);
    final Helpers helpers = new Helpers(this);
    final Chance chance = new Chance(this);

    /** The action under way, or null. */
    Announcement announcement;

    private final Wire wire;
    private final JsonObject position;
    private final Placing placing;
    private final Observing observing;
    private boolean placed;
    private boolean abandoned;

    Table(Wire wire, CardIndex cards, JsonObject position) {
        this.wire = wire;
        this.position = position;
        List<JsonObject> players = Json.objects(position.get("players"));
        RangeOfInfluence range = range(Json.number(position, "range_of_influence"));
        game = newGame(players.size(), range, "commander".equals(Json.text(position, "variant")));
        names = new Names(game);
        observing = new Observing(game, names, Json.flag(position, "first_turn") ? 1 : players.size() + 1);
        Collections.reverse(players); // XMage's turns go against the order in which players sit down
        for (JsonObject player : players) {
            Seat seat = new Seat(Json.text(player, "id"), range, this);
            game.addPlayer(seat, new Deck());
            names.give(seat.getName(), seat.getId());
        }
        placing = new Placing(game, names, cards, position);
    }

    private static RangeOfInfluence range(int seats) {
        for (RangeOfInfluence range : RangeOfInfluence.values()) {
            if (range.getRange() == seats) {
                return range;
            }
        }
        throw new Stop.Unsupported("XMage has no range of influence of " + seats, "range-of-influence");
    }

    private static Game newGame(int players, RangeOfInfluence range, boolean commander) {
        MultiplayerAttackOption anyone = MultiplayerAttackOption.MULTIPLE;
        LondonMulligan mulligan = new LondonMulligan(0);
        if (commander) {
            return players == 2
                    ? new CommanderDuel(anyone, range, mulligan, 40, 7)
                    : new CommanderFreeForAll(anyone, range, mulligan, 40, 7);
        }
        return players == 2
                ? new TwoPlayerDuel(anyone, range, mulligan, 60, 20, 7)
                : new FreeForAll(anyone, range, mulligan, 20, 7);
    }

    /** Ends only by a {@link Stop}. */
    void play() {
        RandomUtil.setSeed(0);
        GameOptions options = new GameOptions();
        options.testMode = true;
        options.skipInitShuffling = true;
        options.rollbackTurnsAllowed = false;
        game.setGameOptions(options);
        game.addTableEventListener(event -> {
            if (event.getEventType() == TableEvent.EventType.ERROR) {
                throw new Stop.Crash(event.getException());
            }
        });
        game.getState().setTurnNum(observing.firstTurn);
        UUID active = names.id(Json.text(position, "active"));
        game.setStartingPlayerId(active);
        game.start(active);
        wire.reply("result", observing.observe(null));
        while (true) {
            wire.action();
            wire.reply("refused", "the game is over");
        }
    }

    boolean isPlaced() {
        return placed;
    }

    /** Returns whether the player acted, as XMage wants to know. */
    boolean priority(Seat seat) {
        if (!placed) {
            return placeOrPass(seat);
        }
        wire.reply("result", observing.observe(seat.getId()));
        while (true) {
            try {
                return new Actions(this, seat).take(wire.action());
            } catch (Stop.Refusal refusal) {
                wire.reply("refused", refusal.getMessage());
            }
        }
    }

    /** The turn is played on an empty board as far as the position's step. */
    private boolean placeOrPass(Seat seat) {
        boolean firstTurn = Json.flag(position, "first_turn");
        if (!firstTurn) {
            game.getState().getTurnMods().clear(); // the first draw step is not to be skipped
        }
        if (game.getTurnNum() != observing.firstTurn) {
            throw new Stop.Unsupported("a game cannot start in this step", "start step");
        }
        if (!Json.text(position, "step").equals(observing.step())) {
            seat.pass(game);
            return false;
        }
        placing.place();
        placed = true;
        wire.reply("result", observing.observe(null));
        while (!"begin".equals(Json.text(wire.action(), "kind"))) {
            wire.reply("refused", "the game has not begun");
        }
        if (firstTurn) {
            repeatTurnSoFar(seat.getId());
        }
        return true;
    }

    /** The untap step and the beginning of the upkeep went by on an empty board. */
    private void repeatTurnSoFar(UUID active) {
        new UntapStep().beginStep(game, active);
        game.getStep().beginStep(game, active);
        game.fireEvent(new GameEvent(GameEvent.EventType.UPKEEP_STEP, null, null, active));
    }

    JsonObject question(String kind, Player by, Ability source, Object... details) {
        JsonObject question = Json.put(Json.object("kind", kind, "by", names.of(by.getId())), details);
        String name = source == null ? null : names.source(source.getSourceId());
        return name == null ? question : Json.put(question, "source", name);
    }

    /** Asks until an answer is accepted. */
    JsonElement ask(JsonObject question, Predicate<JsonElement> accepts) {
        if (abandoned) {
            throw new Stop.Abandoned(); // XMage plays on in `finally` blocks
        }
        question.add("board", observing.observe(null));
        while (true) {
            abandoned = true;
            JsonElement answer = wire.ask(question);
            abandoned = false;
            if (accepts.test(answer)) {
                return answer;
            }
            question.add("refused", true);
        }
    }

    /** What to run to bring the game back to where it is now, as XMage does when a player cancels. */
    Runnable undoing() {
        GameState saved = game.getState().copy();
        UUID next = game.getState().getPlayerList().get();
        return () -> {
            game.getState().restore(saved);
            game.getState().getPlayerList().setCurrent(next);
            game.getPlayers().values().forEach(player -> player.resetStoredBookmark(game));
        };
    }
}
