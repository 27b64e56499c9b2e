id: light-of-day-does-not-recall-declared-attackers
title: Light of Day arrives before blocks, and the black attackers still deal their damage
why: An effect that forbids attacking matters only when attackers are declared.
rules: [506.4a]
claims: [combat.rector-early]
editions: {from: 2000}
players:
  alice: {battlefield: [Scathe Zombies, Bog Imp]}
  bob:
    battlefield: [Academy Rector, Mountain]
    hand: [Shock]
    library: [Glorious Anthem, Light of Day, 3 Plains]
script:
  - attack: [Scathe Zombies, Bog Imp]
  - {cast: Shock, targets: [Academy Rector]}
  - resolve: all
    choices: [{may: true}, {pick: [Light of Day]}]
  - expect:
      step: declare_attackers
      objects: {Academy Rector: {zone: exile}, Light of Day: {zone: battlefield}}
  - advance: end_combat
expect:
  players: {bob: {life: 17}}
