package bridge;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Short ways to read and write JSON. A key that is absent reads as null, false, zero or empty. */
final class Json {
    private Json() {}

    static JsonObject object(Object... keysAndValues) {
        return put(new JsonObject(), keysAndValues);
    }

    static JsonObject put(JsonObject object, Object... keysAndValues) {
        for (int i = 0; i < keysAndValues.length; i += 2) {
            object.add((String) keysAndValues[i], keysAndValues[i + 1]);
        }
        return object;
    }

    static JsonElement of(Object value) {
        if (value instanceof JsonElement) {
            return (JsonElement) value;
        } else if (value == null || value instanceof Boolean || value instanceof Number) {
            return new JsonElement(value);
        } else if (value instanceof Iterable) {
            List<JsonElement> array = new ArrayList<>();
            ((Iterable<?>) value).forEach(each -> array.add(of(each)));
            return new JsonElement(array);
        } else if (value instanceof Map) {
            JsonObject object = new JsonObject();
            ((Map<?, ?>) value).forEach((key, each) -> object.add(key.toString(), each));
            return object;
        }
        return new JsonElement(value.toString());
    }

    static boolean has(JsonObject object, String key) {
        return object.get(key).value != null;
    }

    static String text(JsonObject object, String key) {
        return has(object, key) ? object.get(key).getAsString() : null;
    }

    static boolean flag(JsonObject object, String key) {
        return has(object, key) && object.get(key).getAsBoolean();
    }

    static int number(JsonObject object, String key) {
        return has(object, key) ? object.get(key).getAsInt() : 0;
    }

    static JsonObject mapping(JsonObject object, String key) {
        return has(object, key) ? object.getAsJsonObject(key) : new JsonObject();
    }

    static List<JsonElement> list(JsonElement array) {
        List<JsonElement> items = new ArrayList<>();
        if (array != null && array.value instanceof List) {
            ((List<?>) array.value).forEach(each -> items.add((JsonElement) each));
        }
        return items;
    }

    static List<String> texts(JsonElement array) {
        List<String> items = new ArrayList<>();
        list(array).forEach(each -> items.add(each.getAsString()));
        return items;
    }

    static List<Integer> numbers(JsonElement array) {
        List<Integer> items = new ArrayList<>();
        list(array).forEach(each -> items.add(each.getAsInt()));
        return items;
    }

    static List<JsonObject> objects(JsonElement array) {
        List<JsonObject> items = new ArrayList<>();
        list(array).forEach(each -> items.add(each.getAsJsonObject()));
        return items;
    }
}
