id: room-is-unlocked-as-a-sorcery
title: A door is unlocked only in its controller's main phase, and only once
why: Unlocking Bottomless Pool later triggers its ability just as casting it would.
rules: [709.5e, 709.5h, 116.2m]
editions: {from: 2026}
start: {step: begin_combat}
players:
  alice:
    battlefield: [2 Island, {card: Bottomless Pool // Locker Room, as: room, designations: {unlocked: [Locker Room]}}]
  bob: {battlefield: [Hill Giant]}
script:
  - {special: unlock, card: room, half: Bottomless Pool, illegal: true}
  - advance: main2
  - {special: unlock, card: room, half: Bottomless Pool, choices: [{targets: [Hill Giant]}]}
  - resolve: all
  - {special: unlock, card: room, half: Bottomless Pool, illegal: true}
expect:
  objects: {Hill Giant: {zone: hand}}
