id: battle-creature-enters-but-is-not-blocking
title: A token that is also a battle enters without blocking, and the attacker gets through
why: A battle is never a blocker, so the attacker that it was meant to stop stays unblocked.
rules: [506.3f]
editions: {from: 2026}
cards:
  - name: Sudden Rampart
    cost: "{G}"
    type: Instant
    abilities:
      - kind: spell
        targets: [{fits: {kind: filter, all: [Creature], attacking: you}}]
        effects:
          - kind: create_token
            face: {name: Rampart, type: Battle Creature - Wall, pt: 1/4, defense: 5}
            blocking: {kind: target}
players:
  alice: {battlefield: [Hill Giant]}
  bob: {battlefield: [Forest], hand: [Sudden Rampart]}
script:
  - attack: [Hill Giant]
  - advance: declare_blockers
  - {cast: Sudden Rampart, targets: [Hill Giant]}
  - resolve: all
  - expect: {objects: {Rampart: {zone: battlefield, blocking: false}}}
  - advance: end_combat
expect:
  objects: {Hill Giant: {damage: 0}}
  players: {bob: {life: 17}}
