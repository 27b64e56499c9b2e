id: lifelink-pays-the-sources-controller-once
title: Two Lifelink Auras of the opponent's gain the creature's controller its damage once
why: The life goes to whoever controls the creature, and a second instance of the ability adds nothing.
rules: [702.15b, 702.15f]
editions: {from: 2014}
players:
  alice: {battlefield: [Grizzly Bears]}
  bob: {battlefield: [{card: Lifelink, attached_to: Grizzly Bears, count: 2}]}
script:
  - attack: [Grizzly Bears]
  - advance: end_combat
expect:
  players: {alice: {life: 22}, bob: {life: 18}}
