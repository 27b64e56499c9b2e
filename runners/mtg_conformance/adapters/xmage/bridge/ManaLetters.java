package bridge;

import java.util.Arrays;
import java.util.List;
import java.util.function.ToIntFunction;
import mage.constants.ManaType;

/** The letters WUBRGC, their words and XMage's types. */
final class ManaLetters {
    static final String ALL = "WUBRGC";
    static final String COLORED = "WUBRG";

    private static final List<String> WORDS = Arrays.asList("white", "blue", "black", "red", "green", "colorless");
    private static final ManaType[] TYPES = {
        ManaType.WHITE, ManaType.BLUE, ManaType.BLACK, ManaType.RED, ManaType.GREEN, ManaType.COLORLESS,
    };

    private ManaLetters() {}

    static ManaType type(char letter) {
        return TYPES[ALL.indexOf(letter)];
    }

    static String word(char letter) {
        return WORDS.get(ALL.indexOf(letter));
    }

    static boolean isWord(String word) {
        return WORDS.contains(word);
    }

    static char letter(String word) {
        return ALL.charAt(WORDS.indexOf(word));
    }

    static String repeated(char letter, int times) {
        char[] letters = new char[times];
        Arrays.fill(letters, letter);
        return new String(letters);
    }

    /** The letters of as much of each type as a pool or an amount of mana has. */
    static String of(ToIntFunction<ManaType> amounts) {
        StringBuilder letters = new StringBuilder();
        for (char letter : ALL.toCharArray()) {
            letters.append(repeated(letter, amounts.applyAsInt(type(letter))));
        }
        return letters.toString();
    }
}
