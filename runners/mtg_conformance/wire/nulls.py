"""Go and serde write null for a field that is left out, and Go for an empty list too."""

from typing import Any, TypeVar

import msgspec

Payload = TypeVar("Payload")

_MEANS_NONE = frozenset({"priority", "power", "toughness", "attached_to", "protector"})
_DEEPEST = 6  # a question's board's rounds


def converted(payload: Any, shape: type[Payload]) -> Payload:
    """Raises msgspec.ValidationError."""
    try:
        return msgspec.convert(payload, shape)
    except msgspec.ValidationError:
        return msgspec.convert(without_nulls(payload), shape)


def without_nulls(payload: Any, depth: int = _DEEPEST) -> Any:
    if depth and isinstance(payload, list):
        return [[] if each is None else without_nulls(each, depth - 1) for each in payload]
    if not depth or not isinstance(payload, dict):
        return payload
    return {
        key: [] if value is None and key == "features" else without_nulls(value, depth - 1)
        for key, value in payload.items()
        if value is not None or key in _MEANS_NONE or key == "features"
    }
