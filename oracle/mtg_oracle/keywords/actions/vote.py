"""Vote: starting with you, each player chooses a word or an object, and the votes are counted."""

from collections import Counter

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import KeywordAction, Wording
from mtg_oracle.events import performing as events
from mtg_oracle.grammar.parsing.parser import Parse
from mtg_oracle.grammar.parsing.reading import (
    Item,
    Reading,
    Thing,
    need,
    sure,
)
from mtg_oracle.grammar.phrases import descriptions
from mtg_oracle.queries import references
from mtg_oracle.queries.possibility import always
from mtg_oracle.state import decisions
from mtg_oracle.state.context import Context, Event
from mtg_oracle.state.instructions import handles, record

_VOTES = v.KeywordEvent("votes")


class Vote(v.Effect, frozen=True):
    """Vote (701.38). Each vote for a word is an event with the word as its `counter`."""

    words: tuple[str, ...] = ()  # the choices
    among: v.Ref | None = None  # or these objects; those with the most votes are the "result"


@handles(Vote, possible=always)
def _vote(context: Context, effect: Vote) -> None:
    game, source, seats = context.game, context.source, context.game.in_turn_order()
    first = seats.index(context.you) if context.you in seats else 0
    voters = [*seats[first:], *seats[:first]]
    if effect.among is None:
        words = [decisions.word(game, each, source, "option", effect.words) for each in voters]
        events.commit(
            game, [Event(_VOTES, player=each, counter=word) for each, word in zip(voters, words, strict=True)]
        )
        return
    options = references.objects(context, effect.among)
    votes = Counter(it for each in voters for it in decisions.pick(game, each, source, options, 1, 1))
    record(context, [each for each, count in votes.items() if count == max(votes.values())])


def _votes_for(r: Reading, word: str) -> v.Amount:
    need(word in _ballot(r).words)
    return v.Tally(v.On(_VOTES, counter=word), span="this_way")


def _ballot(r: Reading) -> Vote:
    return sure(next((each for each in r.so_far if isinstance(each, Vote)), None))


def _read_lead(r: Reading, word: str, or_tied: Parse | None) -> v.Condition:
    other = sure(next((each for each in _ballot(r).words if each != word), None))
    return v.Compare(_votes_for(r, word), ">=" if or_tied else ">", _votes_for(r, other))


def _read_objects(r: Reading, description: Parse) -> list[Item]:
    candidates = descriptions.describe(r, description)
    return [Vote(among=candidates.ref), r.remember(Thing("result", candidates.nouns, plural=True, lost=True))]


def _read_exile(r: Reading, _: str) -> list[Item]:
    need(_ballot(r).among and isinstance(r.last, Vote))
    return [v.Move("remembered", "exile")]


def _read_return(r: Reading) -> list[Item]:
    need(_ballot(r).among and isinstance(r.last, Vote))
    return [v.Move("remembered", "hand")]


_EACH_VOTES = '"starting with you , each player vote for"'

VOTE = KeywordAction(
    name="vote",
    rule={"2026": "701.38"},
    terms=(Vote,),
    wordings=(
        Wording("deed", f'{_EACH_VOTES} KIND "or" KIND', lambda _, *words: [Vote(words)]),
        Wording("deed", f'{_EACH_VOTES} "a" description', _read_objects),
        Wording("deed", '"exile each" NOUN "with the most votes or tied for most votes"', _read_exile),
        Wording(
            "deed", '"return each card with the most votes or tied for most votes to your hand"', _read_return
        ),
        Wording("fact", 'KIND "get more votes" [or_tied]', _read_lead),
        Wording("counted", 'KIND "vote"', _votes_for),
    ),
    grammar='!or_tied: "or the vote is tied"',
    events={_VOTES: "{player} votes"},
)
