id: cast-trigger-outlives-the-countered-spell
title: A cast trigger resolves even if the spell is countered first
why: The ability triggered when the casting was complete and does not depend on the spell's fate.
rules: [601.2i]
editions: {from: 2000}
players:
  alice: {battlefield: [Guttersnipe, Mountain], hand: [Lightning Bolt]}
  bob: {battlefield: [2 Island], hand: [Counterspell]}
script:
  - cast: Lightning Bolt
    targets: [bob]
  - cast: Counterspell
    targets: [Lightning Bolt]
  - resolve: top
  - expect: {stack: [{ability: Guttersnipe}], objects: {Lightning Bolt: {zone: graveyard}}}
  - resolve: top
expect:
  players: {bob: {life: 18}}
