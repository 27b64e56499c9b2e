package bridge;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/** A JSON object, with its keys in order. */
final class JsonObject extends JsonElement {
    private static final JsonElement NULL = new JsonElement(null);

    private final Map<String, JsonElement> members;

    JsonObject() {
        this(new LinkedHashMap<>());
    }

    private JsonObject(Map<String, JsonElement> members) {
        super(members);
        this.members = members;
    }

    /** JSON's null, if the key is absent. */
    JsonElement get(String key) {
        return members.getOrDefault(key, NULL);
    }

    JsonObject getAsJsonObject(String key) {
        return get(key).getAsJsonObject();
    }

    void add(String key, Object member) {
        members.put(key, Json.of(member));
    }

    void remove(String key) {
        members.remove(key);
    }

    int size() {
        return members.size();
    }

    Set<String> keySet() {
        return members.keySet();
    }

    Set<Map.Entry<String, JsonElement>> entrySet() {
        return members.entrySet();
    }
}
