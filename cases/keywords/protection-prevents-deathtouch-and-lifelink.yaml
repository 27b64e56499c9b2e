id: protection-prevents-deathtouch-and-lifelink
title: A blocker with protection from black takes nothing from Vampire Nighthawk
why: The damage is prevented, so neither deathtouch nor lifelink has anything to work with.
rules: [702.16e, 615.6]
editions: {from: 2014}
players:
  alice: {battlefield: [Vampire Nighthawk]}
  bob: {battlefield: [White Knight, {card: Flight, attached_to: White Knight}]}
script:
  - attack: [Vampire Nighthawk]
  - block: {White Knight: Vampire Nighthawk}
  - advance: end_combat
expect:
  objects: {White Knight: {zone: battlefield, damage: 0}, Vampire Nighthawk: {damage: 2}}
  players: {alice: {life: 20}}
