id: kicker-unlocks-more-modes
title: Inscription of Abundance can have two modes only if it is kicked
why: Modes are announced before the kicker, but the caster may rely on the kicker they are about to choose.
rules: [601.4]
examples: [601.4/1]
editions: {from: 2026}
players:
  alice: {battlefield: [Grizzly Bears, 5 Forest], hand: [Inscription of Abundance]}
  bob: {}
script:
  - cast: Inscription of Abundance
    modes: [1, 2]
    targets: [Grizzly Bears, alice]
    illegal: true
  - cast: Inscription of Abundance
    costs: [kicker]
    modes: [1, 2]
    targets: [Grizzly Bears, alice]
  - resolve: all
expect:
  objects: {Grizzly Bears: {pt: 4/4}}
  players: {alice: {life: 24}}
