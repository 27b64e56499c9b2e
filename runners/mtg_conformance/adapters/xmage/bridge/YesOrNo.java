package bridge;

import java.util.Arrays;
import java.util.List;
import mage.abilities.Ability;

/** Prompts with two buttons. XMage uses them for a `may`, for a choice of two things, and for much else. */
final class YesOrNo {
    private final Table table;
    /** What the player has said to the discard of learning, which XMage offers last. */
    private boolean discardsToLearn;

    YesOrNo(Table table) {
        this.table = table;
    }

    boolean answer(Seat seat, String message, String yes, String no, Ability source) {
        if (message.startsWith("Change this ") && Hidden.within("chooseNewTarget")) {
            return table.retargeting.changesNext(seat, source);
        } else if (message.endsWith("Reset to original target?") && table.retargeting.isForced(source)) {
            return true; // XMage has offered no other
        } else if (message.endsWith("(phyrexian cost)?")) {
            return !table.payment.canPay(seat, source.getManaCostsToPay().getText());
        } else if (message.equals("Heads or tails?")) {
            return true;
        } else if (table.declarations.isUnderWay()) {
            return true; // costs to attack or block are part of the declaration
        } else if (Hidden.within("retrieveMustBlockAttackerRequirements") || Hidden.within("checkAttackRequirements")) {
            return false; // XMage is declaring ahead of the player, who can still add the creature
        } else if (Hidden.within("handleBanding")) {
            return table.bands.may(seat, yes);
        } else if (table.announcement != null && table.announcement.actor == seat && OptionalCosts.isOffer(message)) {
            return table.optionalCosts.accepts(message);
        } else if (message.contains("infinite looping")) {
            throw new Stop.Unsupported("XMage leaves it to the players to agree that a loop is a draw", "loops");
        } else if (Hidden.within("chooseNewTarget") || message.startsWith("Choose order")) {
            throw Choices.unknownPrompt(message);
        } else if (Hidden.within("ClashTargetEffect.apply")) {
            return !may(seat, message, source); // XMage asks whether the card stays on top (701.30a)
        } else if (Hidden.within("LearnEffect.apply")) {
            return learns(seat, message, source);
        } else if (isEitherOr(yes, no)) {
            return isFirst(seat, yes, no == null ? "No" : no, source);
        }
        return may(seat, message, source);
    }

    private boolean may(Seat seat, String message, Ability source) {
        JsonObject question = table.question("may", seat, source);
        // XMage also offers what cannot be paid. Energy and tickets are written like mana.
        boolean forMana = message.matches("(?s)Pay (\\{[0-9WUBRGCSXP/]+})+(?!\\{).*");
        if (forMana && !table.payment.mightPay(seat, message.split("[ ?]")[1])) {
            Json.put(question, "default", false);
        }
        return table.ask(question, answer -> true).getAsBoolean();
    }

    /** The rules offer the discard before the Lesson (701.48a). */
    private boolean learns(Seat seat, String message, Ability source) {
        if (!Hidden.within("WishEffect.apply")) {
            return discardsToLearn;
        }
        discardsToLearn = !seat.getHand().isEmpty() && may(seat, message, source);
        return !discardsToLearn && !seat.getSideboard().isEmpty() && may(seat, message, source);
    }

    /** Whether the two buttons stand for alternatives, neither of which is to decline. */
    private static boolean isEitherOr(String yes, String no) {
        // With riot, fabricate and endure the counters are optional, and the rest follows from declining them.
        boolean counters = "+1/+1 counter".equals(yes) && "Haste".equals(no)
                || Hidden.within("FabricateEffect.apply") || Hidden.within("doEndure");
        return yes != null && !yes.equals("Yes") && !yes.startsWith("Move to command") && !counters;
    }

    /** A choice of two costs, outcomes or piles is asked as one of modes. */
    boolean isFirstOfTwo(Seat seat, Ability source) {
        List<Integer> both = Arrays.asList(1, 2);
        JsonObject question = table.question("modes", seat, source, "options", both, "min", 1, "max", 1);
        JsonElement answer =
                table.ask(question, given -> Json.numbers(given).size() == 1 && both.containsAll(Json.numbers(given)));
        return Json.numbers(answer).contains(1);
    }

    private boolean isFirst(Seat seat, String yes, String no, Ability source) {
        if (Hidden.within("OrCost.pay") && !yes.startsWith("{") || Hidden.within("FaceVillainousChoice.handleChoice")
                || Hidden.within("PutOnTopOrBottomLibraryTargetEffect.apply")) {
            return isFirstOfTwo(seat, source);
        }
        // A vote's word is followed by what it does.
        List<String> options = Arrays.asList(yes.replaceFirst(" \\(.*\\)$", ""), no.replaceFirst(" \\(.*\\)$", ""));
        JsonObject question = table.question("option", seat, source, "options", options);
        JsonElement answer = table.ask(question, given -> options.contains(given.getAsString()));
        return answer.getAsString().equals(options.get(0));
    }
}
