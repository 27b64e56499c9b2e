"""Keywords that guard against sources of some quality: protection and "hexproof from"."""

from mtg_oracle.queries import references
from mtg_oracle.state.context import static_context
from mtg_oracle.state.objects import Entity, GameObject


def is_protected(entity: Entity, source: GameObject) -> bool:
    """Whether it has protection from one of the source's qualities (702.16a)."""
    return isinstance(entity, GameObject) and keyword_covers(entity, "protection", source)


def keyword_covers(holder: GameObject, name: str, source: GameObject) -> bool:
    context = static_context(holder)
    keywords = holder.now.abilities.keyword(name) if holder.zone == "battlefield" else []
    return any(references.includes(context, keyword.quality, source, in_zone=False) for keyword in keywords)
