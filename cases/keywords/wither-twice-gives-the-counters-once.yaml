id: wither-twice-gives-the-counters-once
title: A creature with wither that carries Blight Sickle leaves one counter for each point of damage
why: A second instance of wither adds nothing.
rules: [702.80d]
editions: {from: 2014}
players:
  alice: {battlefield: [Sickle Ripper, {card: Blight Sickle, attached_to: Sickle Ripper}]}
  bob: {battlefield: [Wall of Stone]}
script:
  - attack: [Sickle Ripper]
  - block: {Wall of Stone: Sickle Ripper}
  - advance: end_combat
expect:
  objects: {Wall of Stone: {counters: {-1/-1: 3}, damage: 0}}
