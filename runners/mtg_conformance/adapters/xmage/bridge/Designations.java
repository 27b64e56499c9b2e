package bridge;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.UUID;
import mage.MageObjectReference;
import mage.cards.Card;
import mage.cards.SplitCard;
import mage.designations.CitysBlessing;
import mage.designations.DesignationType;
import mage.designations.Initiative;
import mage.designations.Monarch;
import mage.game.Game;
import mage.game.command.Dungeon;
import mage.game.command.DungeonRoom;
import mage.game.command.dungeons.UndercityDungeon;
import mage.game.events.GameEvent;
import mage.game.permanent.Permanent;
import mage.players.Player;
import mage.watchers.common.CompletedDungeonWatcher;
import mage.watchers.common.SaddledMountWatcher;
import mage.watchers.common.TemptedByTheRingWatcher;

/** The designations of players and permanents. Those that XMage keeps in an effect cannot be placed. */
final class Designations {
    static final List<String> REPORTED = Arrays.asList(
            "monarch", "initiative", "city's blessing", "enduring story", "ring", "dungeon", "room",
            "completed dungeons", "transformed", "flipped", "monstrous", "renowned", "suspected", "saddled",
            "harnessed", "goaded", "solved", "paired", "ring-bearer", "level", "unlocked", "companion");
    private static final int ABILITIES_OF_THE_RING = 4;

    private final Game game;

    Designations(Game game) {
        this.game = game;
    }

    /** XMage keeps this record only if some card asks for it. */
    void watchDungeons() {
        game.getState().addWatcher(new CompletedDungeonWatcher());
    }

    JsonObject of(Player player) {
        UUID id = player.getId();
        Dungeon dungeon = game.getPlayerDungeon(id);
        DungeonRoom room = dungeon == null ? null : dungeon.getCurrentRoom();
        return held(
                "monarch", id.equals(game.getMonarchId()), "initiative", id.equals(game.getInitiativeId()),
                "city's blessing", player.hasDesignation(DesignationType.CITYS_BLESSING),
                "enduring story", player.hasDesignation(DesignationType.ENDURING_STORY),
                "ring", Math.min(ABILITIES_OF_THE_RING, TemptedByTheRingWatcher.getCount(id, game)),
                "dungeon", dungeon == null ? null : dungeon.getName(), "room", room == null ? null : room.getName(),
                "completed dungeons", new TreeSet<>(CompletedDungeonWatcher.getCompletedNames(id, game)));
    }

    JsonObject of(Permanent it) {
        List<String> unlocked = new ArrayList<>();
        for (boolean left : new boolean[] {true, false}) {
            if (left ? it.isLeftDoorUnlocked() : it.isRightDoorUnlocked()) {
                unlocked.add(door(it, left, game));
            }
        }
        boolean saddled = game.getState().getWatcher(SaddledMountWatcher.class) != null
                && SaddledMountWatcher.hasBeenSaddledThisTurn(new MageObjectReference(it, game), game);
        return held(
                "transformed", it.isTransformed(), "flipped", it.isFlipped(), "monstrous", it.isMonstrous(),
                "renowned", it.isRenowned(), "suspected", it.isSuspected(), "saddled", saddled,
                "harnessed", it.isHarnessed(), "goaded", !it.getGoadingPlayers().isEmpty(), "solved", it.isSolved(),
                "paired", it.getPairedMOR() != null, "ring-bearer", it.isRingBearer(),
                "level", it.getClassLevel() > 1 ? it.getClassLevel() : null, "unlocked", unlocked);
    }

    /** The name of one of a Room's doors; null for what is no Room. */
    static String door(Card room, boolean left, Game game) {
        Card card = game.getCard(room.isCopy() ? room.getCopyFrom().getId() : room.getId());
        if (card == null || !(card.getMainCard() instanceof SplitCard)) {
            return null;
        }
        SplitCard halves = (SplitCard) card.getMainCard();
        return (left ? halves.getLeftHalfCard() : halves.getRightHalfCard()).getName();
    }

    private static JsonObject held(Object... namesAndValues) {
        JsonObject all = Json.object(namesAndValues);
        all.entrySet().removeIf(entry -> entry.getValue().toString().matches("null|false|0|\\[(null,?)*]"));
        return all;
    }

    /** Before any permanent is placed, so that nothing sees these events. */
    void place(Player player, JsonObject given) {
        UUID id = player.getId();
        for (Map.Entry<String, JsonElement> entry : given.entrySet()) {
            switch (entry.getKey()) {
                case "monarch":
                    game.getState().addDesignation(new Monarch(), game, id);
                    game.getState().setMonarchId(id);
                    break;
                case "initiative":
                    game.getState().addDesignation(new Initiative(), game, id);
                    game.getState().setInitiativeId(id);
                    break;
                case "city's blessing":
                    player.addDesignation(new CitysBlessing());
                    break;
                case "ring":
                    for (int i = 0; i < entry.getValue().getAsInt(); i++) {
                        game.temptWithTheRing(id);
                    }
                    break;
                case "completed dungeons":
                    Json.texts(entry.getValue()).forEach(name -> game.fireEvent(
                            GameEvent.getEvent(GameEvent.EventType.DUNGEON_COMPLETED, id, null, id, name, 0)));
                    break;
                case "dungeon":
                    enter(id, entry.getValue().getAsString(), Json.text(given, "room"));
                    break;
                case "room":
                    break;
                default:
                    throw unplaceable(entry.getKey());
            }
        }
    }

    private void enter(UUID player, String name, String roomName) {
        Dungeon dungeon = name.equalsIgnoreCase("Undercity") ? new UndercityDungeon() : Dungeon.createDungeon(name, false);
        for (Object room : dungeon == null ? new ArrayList<>() : (List<?>) Hidden.get(Hidden.ROOMS, dungeon)) {
            if (Spelling.key(((DungeonRoom) room).getName()).equals(Spelling.key(roomName))) {
                Hidden.set(Hidden.CURRENT_ROOM, game.addDungeon(dungeon, player), room);
                return;
            }
        }
        throw new Stop.Unsupported("XMage has no room " + roomName + " in " + name, name);
    }

    void place(Permanent it, JsonObject given) {
        for (Map.Entry<String, JsonElement> entry : given.entrySet()) {
            if (Hidden.MARKS.containsKey(entry.getKey())) {
                Hidden.set(Hidden.MARKS.get(entry.getKey()), it, true);
            } else if (entry.getKey().equals("level")) {
                Hidden.set(Hidden.CLASS_LEVEL, it, entry.getValue().getAsInt());
            } else if (entry.getKey().equals("transformed") && it.isTransformable()) {
                it.setTransformed(true);
                Hidden.call(Hidden.SHOW_OTHER_FACE, it, game);
            } else if (entry.getKey().equals("unlocked")) {
                Json.texts(entry.getValue()).forEach(name -> unlock(it, name));
            } else {
                throw unplaceable(entry.getKey());
            }
        }
    }

    private void unlock(Permanent room, String name) {
        for (boolean left : new boolean[] {true, false}) {
            if (Spelling.key(name).equals(Spelling.key(String.valueOf(door(room, left, game))))) {
                Hidden.set(left ? Hidden.LEFT_UNLOCKED : Hidden.RIGHT_UNLOCKED, room, true);
                return;
            }
        }
        throw new Stop.Unsupported(room.getName() + " has no door " + name + " in XMage", name);
    }

    private static Stop unplaceable(String designation) {
        return new Stop.Unsupported("the bridge cannot place the designation " + designation, designation);
    }
}
