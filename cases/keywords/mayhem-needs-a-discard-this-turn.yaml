id: mayhem-needs-a-discard-this-turn
title: Mayhem casts a card from the graveyard in the turn in which it was discarded
why: The Islanders that were there from the start cannot be cast.
rules: [702.187a, 702.187b]
editions: {from: 2026}
players:
  alice:
    battlefield: [2 Mountain, Wild Mongrel]
    hand: [{card: Spider-Islanders, as: fresh}]
    graveyard: [{card: Spider-Islanders, as: old}]
  bob: {}
script:
  - activate: Wild Mongrel
  - {resolve: all, choices: [{color: red}]}
  - {cast: old, costs: [mayhem], illegal: true}
  - {cast: fresh, costs: [mayhem]}
  - resolve: all
expect:
  objects: {fresh: {zone: battlefield}}
