package bridge;

import com.wingedsheep.engine.core.SerializationKt;
import com.wingedsheep.sdk.model.EntityId;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import kotlin.Unit;
import kotlinx.serialization.SerializersKt;
import kotlinx.serialization.json.JsonKt;

/**
 * What Java cannot say of Kotlin. A member that takes or gives an id has a name that no Java source can spell,
 * and default arguments need a hidden overload. An id is a string in such a member, and is boxed in a collection.
 */
final class Kotlin {
    private static final kotlinx.serialization.json.Json FORMAT =
            JsonKt.Json(kotlinx.serialization.json.Json.Default, options -> {
                options.setSerializersModule(SerializationKt.getEngineSerializersModule());
                options.setAllowStructuredMapKeys(true);
                return Unit.INSTANCE;
            });
    private static final Map<String, Method> METHODS = new HashMap<>();

    private Kotlin() {}

    /** The target may be a class, for a static method. */
    @SuppressWarnings("unchecked")
    static <T> T call(Object target, String name, Object... arguments) {
        Class<?> type = target instanceof Class<?> named ? named : target.getClass();
        try {
            return (T) method(type, name, arguments.length).invoke(target, arguments);
        } catch (InvocationTargetException thrown) {
            throw new Stop.Crash(thrown.getCause());
        } catch (IllegalAccessException fault) {
            throw new IllegalStateException(fault);
        }
    }

    private static Method method(Class<?> type, String name, int arity) {
        String signature = type.getName() + "." + name + "/" + arity;
        return METHODS.computeIfAbsent(signature, key -> Arrays.stream(type.getMethods())
                .filter(each -> each.getName().split("-")[0].equals(name) && each.getParameterCount() == arity)
                .findFirst()
                .orElseThrow(() -> new NoSuchMethodError(key)));
    }

    /** A property that holds an id, or null. */
    static String id(Object holder, String property) {
        return call(holder, "get" + Character.toUpperCase(property.charAt(0)) + property.substring(1));
    }

    static List<String> ids(Collection<EntityId> boxed) {
        return boxed == null ? List.of() : boxed.stream().map(EntityId::getValue).toList();
    }

    static EntityId boxed(String id) {
        return call(EntityId.class, "box", id);
    }

    /** An instance of a serializable class, with the defaults for the properties that are left out. */
    static <T> T make(Class<T> type, Object... propertiesAndValues) {
        return fromJson(type, Json.object(propertiesAndValues));
    }

    static <T> T fromJson(Class<T> type, JsonObject properties) {
        return type.cast(FORMAT.decodeFromString(SerializersKt.serializer(type), properties.toString()));
    }

    /** Without the properties that have their default. */
    static <T> JsonObject toJson(Class<T> type, T value) {
        return JsonParser.parse(FORMAT.encodeToString(SerializersKt.serializer(type), value)).getAsJsonObject();
    }

    /** An instance of a data class, with one property changed. Its first fields are the parameters of `copy`. */
    static <T> T copy(T original, String property, Object value) {
        Class<?> type = original.getClass();
        int arity = (int) Arrays.stream(type.getMethods())
                            .filter(each -> each.getName().matches("component\\d+.*"))
                            .count();
        List<Field> fields = Arrays.stream(type.getDeclaredFields())
                .filter(each -> !Modifier.isStatic(each.getModifiers()))
                .toList();
        Object[] arguments = new Object[arity];
        for (int i = 0; i < arity; i++) {
            arguments[i] = call(original, "component" + (i + 1));
        }
        arguments[fields.stream().map(Field::getName).toList().indexOf(property)] = value;
        return call(original, "copy", arguments);
    }
}
