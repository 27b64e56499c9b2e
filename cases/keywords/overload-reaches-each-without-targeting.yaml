id: overload-reaches-each-without-targeting
title: An overloaded spell affects each creature, even one with hexproof
why: For its overload cost the spell has no target, and it still spares Alice's own creature.
rules: [702.96a, 702.96b]
editions: {from: 2026}
players:
  alice: {battlefield: [2 Mountain, Memnite], hand: [Electrickery]}
  bob: {battlefield: [Gladecover Scout, Grizzly Bears]}
script:
  - {cast: Electrickery, costs: [overload]}
  - resolve: all
expect:
  objects:
    Gladecover Scout: {zone: graveyard}
    Grizzly Bears: {damage: 1}
    Memnite: {damage: 0}
    Mountain: {tapped: true}
