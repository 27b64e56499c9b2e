package bridge;

import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;

/** Names as they are compared: without regard to case or accents. */
final class Spelling {
    private static final Pattern ACCENTS = Pattern.compile("\\p{M}");

    private Spelling() {}

    static String key(String name) {
        String decomposed = Normalizer.normalize(name, Normalizer.Form.NFD);
        return ACCENTS.matcher(decomposed).replaceAll("").toLowerCase(Locale.ROOT);
    }
}
