id: crew-is-barred-to-a-creature-that-cannot
title: A creature that cannot crew Vehicles does not pay for crew
why: With only the enchanted Giant there is no crew. Memnite can do it.
rules: [702.122c]
editions: {from: 2026}
players:
  alice:
    battlefield: [Sky Skiff, Hill Giant, {card: Revoke Privileges, attached_to: Hill Giant}]
    hand: [Memnite]
  bob: {}
script:
  - {activate: Sky Skiff, choices: [{pick: [Hill Giant]}], illegal: true}
  - cast: Memnite
  - resolve: all
  - {activate: Sky Skiff, choices: [{pick: [Memnite], optional: true}]}
expect:
  objects: {Memnite: {tapped: true}, Hill Giant: {tapped: false}}
