package bridge;

import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import mage.abilities.effects.common.GetEmblemEffect;
import mage.abilities.keyword.EchoAbility;
import mage.cards.CardImpl;
import mage.game.Game;
import mage.game.combat.Combat;
import mage.game.command.Dungeon;
import mage.game.permanent.Permanent;
import mage.game.permanent.PermanentImpl;
import mage.player.human.HumanPlayer;
import mage.players.Player;

/** Everything that the bridge needs of XMage and that XMage does not make public. */
final class Hidden {
    static final Field DAMAGE = field(PermanentImpl.class, "damage");
    static final Field ATTACHED_TO = field(PermanentImpl.class, "attachedTo");
    static final Field HOST_ZONE_CHANGES = field(PermanentImpl.class, "attachedToZoneChangeCounter");
    static final Field TURNS_ON_BATTLEFIELD = field(PermanentImpl.class, "turnsOnBattlefield");
    static final Field CONTROLLED_SINCE_TURN_BEGAN =
            field(PermanentImpl.class, "controlledFromStartOfControllerTurn");
    static final Field ECHO_PAID = field(EchoAbility.class, "echoPaid");
    static final Field ECHO_CONTROLLER = field(EchoAbility.class, "lastController");
    static final Field CLASS_LEVEL = field(PermanentImpl.class, "classLevel");
    static final Field LEFT_UNLOCKED = field(PermanentImpl.class, "leftHalfUnlocked");
    static final Field RIGHT_UNLOCKED = field(PermanentImpl.class, "rightHalfUnlocked");
    static final Field ROOMS = field(Dungeon.class, "dungeonRooms");
    static final Field CURRENT_ROOM = field(Dungeon.class, "currentRoom");
    static final Field EMBLEM = field(GetEmblemEffect.class, "emblem");
    static final Field MELDS_TO = field(CardImpl.class, "meldsToClazz");
    /** The designations that are one flag of a permanent. */
    static final Map<String, Field> MARKS = new HashMap<>();

    static {
        for (String mark : new String[] {"monstrous", "renowned", "suspected", "harnessed", "solved"}) {
            MARKS.put(mark, field(PermanentImpl.class, mark));
        }
        MARKS.put("ring-bearer", field(PermanentImpl.class, "ringBearerFlag"));
    }

    static final Method SHOW_OTHER_FACE = method(PermanentImpl.class, "initOtherFace", Game.class);
    static final Method REMOVE_ATTACKER =
            method(HumanPlayer.class, "removeAttackerIfPossible", Game.class, Permanent.class);
    static final Method ATTACK_MEETS_REQUIREMENTS =
            method(HumanPlayer.class, "checkIfAttackersValid", Game.class);
    static final Method ATTACK_MEETS_RESTRICTIONS =
            method(Combat.class, "checkAttackRestrictions", Player.class, Game.class);
    static final Method FORM_BAND = method(Combat.class, "handleBanding", UUID.class, Game.class);

    private Hidden() {}

    /** Calling anything here looks every member up, and fails if one is gone. */
    static void check() {}

    static Object get(Field field, Object owner) {
        try {
            return field.get(owner);
        } catch (IllegalAccessException fault) {
            throw new IllegalStateException(fault);
        }
    }

    static void set(Field field, Object owner, Object value) {
        try {
            field.set(owner, value);
        } catch (IllegalAccessException fault) {
            throw new IllegalStateException(fault);
        }
    }

    static Object call(Method method, Object owner, Object... arguments) {
        try {
            return method.invoke(owner, arguments);
        } catch (InvocationTargetException thrown) {
            throw thrown.getCause() instanceof Stop ? (Stop) thrown.getCause() : new Stop.Crash(thrown.getCause());
        } catch (IllegalAccessException fault) {
            throw new IllegalStateException(fault);
        }
    }

    /** Whether XMage is inside this `method` or `Class.method`, which is all that tells some of its prompts apart. */
    static boolean within(String method) {
        return classRunning(method) != null;
    }

    /** The name of the innermost class that is inside this method, or null. */
    static String classRunning(String method) {
        for (StackTraceElement frame : new Throwable().getStackTrace()) {
            if ((frame.getClassName() + "." + frame.getMethodName()).endsWith("." + method)) {
                return frame.getClassName();
            }
        }
        return null;
    }

    private static Field field(Class<?> owner, String name) {
        try {
            Field field = owner.getDeclaredField(name);
            field.setAccessible(true);
            return field;
        } catch (NoSuchFieldException fault) {
            throw new NoSuchFieldError(owner.getName() + "." + name);
        }
    }

    private static Method method(Class<?> owner, String name, Class<?>... parameters) {
        try {
            Method method = owner.getDeclaredMethod(name, parameters);
            method.setAccessible(true);
            return method;
        } catch (NoSuchMethodException fault) {
            throw new NoSuchMethodError(owner.getName() + "." + name);
        }
    }
}
