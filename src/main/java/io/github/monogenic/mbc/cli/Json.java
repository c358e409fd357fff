package io.github.monogenic.mbc.cli;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One JSON object, built field by field. */
final class Json {
  private final JsonObject object = new JsonObject();

  /** Adds a field. Null, an empty Optional and NaN become null; an unknown type, its text. */
  Json with(String name, @Nullable Object value) {
    object.add(name, element(value));
    return this;
  }

  /** Adds another object's fields. */
  Json and(Json more) {
    more.object.asMap().forEach(object::add);
    return this;
  }

  private static JsonElement element(@Nullable Object value) {
    if (value instanceof Optional<?> optional) {
      return element(optional.orElse(null));
    } else if (value instanceof Json json) {
      return json.object;
    } else if (value instanceof List<?> list) {
      JsonArray array = new JsonArray();
      list.forEach(item -> array.add(element(item)));
      return array;
    } else if (value instanceof Number number) {
      return Double.isFinite(number.doubleValue()) ? new JsonPrimitive(number) : JsonNull.INSTANCE;
    } else if (value instanceof Boolean flag) {
      return new JsonPrimitive(flag);
    }
    return value == null ? JsonNull.INSTANCE : new JsonPrimitive(value.toString());
  }

  @Override
  public String toString() {
    return object.toString();
  }
}
