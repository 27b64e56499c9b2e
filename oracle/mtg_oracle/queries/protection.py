"""Keywords that guard against sources of some quality: protection and "hexproof from"."""

from mtg_oracle.queries import references, statics
from mtg_oracle.state.context import static_context
from mtg_oracle.state.objects import Entity, GameObject


def is_protected(entity: Entity, source: GameObject) -> bool:
    """Whether it has protection from one of the source's qualities (702.16a)."""
    if isinstance(entity, GameObject):
        return keyword_covers(entity, "protection", source)
    guards = statics.rules(source.game, "has_keyword", entity)
    return any(each.rule.word == "protection" and each.covers(source) for each in guards)


def keyword_covers(holder: GameObject, name: str, source: GameObject) -> bool:
    context = static_context(holder)
    keywords = holder.now.abilities.keyword(name) if holder.zone == "battlefield" else []
    return any(references.includes(context, keyword.quality, source, in_zone=False) for keyword in keywords)
