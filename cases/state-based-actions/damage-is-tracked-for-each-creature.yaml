id: damage-is-tracked-for-each-creature
title: Of three Bears, only the one with 2 damage dies
why: Damage belongs to one permanent, and is not shared among creatures with the same name.
rules: [704.5g]
tags: [position-only]
editions: {from: 2000}
players:
  alice:
    battlefield:
      - {card: Grizzly Bears, as: first, damage: 1}
      - {card: Grizzly Bears, as: second, damage: 2}
      - {card: Grizzly Bears, as: third, damage: 1}
  bob: {}
expect:
  objects:
    second: {zone: graveyard}
    first: {zone: battlefield}
    third: {zone: battlefield}
