id: unrelated-actions-share-one-round
title: Damage, toughness, loyalty, an Aura and counters are all settled in one round
why: Every action that applies is part of a single event, whatever its kind.
rules: [704.3]
claims: [faq.loop]
tags: [position-only]
editions: {from: 2014}
players:
  alice:
    battlefield: [{card: Grizzly Bears, damage: 2}, {card: Jace Beleren, counters: {loyalty: 0}}, Pacifism]
  bob:
    battlefield:
      - {card: Savannah Lions, counters: {-1/-1: 1}}
      - {card: Hill Giant, counters: {+1/+1: 1, -1/-1: 1}}
expect:
  objects:
    Grizzly Bears: {zone: graveyard}
    Jace Beleren: {zone: graveyard}
    Pacifism: {zone: graveyard}
    Savannah Lions: {zone: graveyard}
    Hill Giant: {counters: {}}
  sba_rounds:
    - lethal-damage: [Grizzly Bears]
      no-loyalty: [Jace Beleren]
      aura-falls: [Pacifism]
      zero-toughness: [Savannah Lions]
      counters-cancel: [Hill Giant]
