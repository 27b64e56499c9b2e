id: shadow-with-flying-needs-both
title: A flyer with shadow can be blocked only by another flyer with shadow
why: Each evasion ability has to be met by the same blocker.
rules: [702.28b, 702.9b]
editions: {from: 2000}
players:
  alice: {battlefield: [{card: Dauthi Marauder, as: attacker}, {card: Flight, attached_to: attacker}]}
  bob:
    battlefield:
      - Wind Drake
      - Soltari Foot Soldier
      - {card: Dauthi Marauder, as: blocker}
      - {card: Flight, attached_to: blocker}
script:
  - attack: [attacker]
  - block: {blocker: attacker}
    refuse: [{Wind Drake: attacker}, {Soltari Foot Soldier: attacker}]
expect:
  objects: {blocker: {blocking: true}, Wind Drake: {blocking: false}, Soltari Foot Soldier: {blocking: false}}
