id: room-enters-with-the-cast-door-unlocked
title: A Room enters with the door that was cast unlocked, which triggers
why: Bottomless Pool was cast, so its ability returns the Giant and Locker Room stays locked.
rules: [709.5d, 709.5h, 709.5c]
editions: {from: 2026}
players:
  alice: {battlefield: [Island], hand: [Bottomless Pool // Locker Room]}
  bob: {battlefield: [Hill Giant]}
script:
  - cast: Bottomless Pool
  - {resolve: all, choices: [{targets: [Hill Giant]}]}
expect:
  objects: {Bottomless Pool // Locker Room: {designations: {unlocked: [Bottomless Pool]}}, Hill Giant: {zone: hand}}
