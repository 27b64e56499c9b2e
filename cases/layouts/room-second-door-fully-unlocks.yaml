id: room-second-door-fully-unlocks
title: Unlocking a Room's second door fully unlocks it
why: Balemurk Leech triggers once as the Room enters, and once as its other door is unlocked.
rules: [709.5i]
editions: {from: 2026}
players:
  alice: {battlefield: [6 Island, Balemurk Leech], hand: [{card: Bottomless Pool // Locker Room, as: room}]}
  bob: {}
script:
  - {cast: room, half: Locker Room}
  - resolve: all
  - expect: {players: {bob: {life: 19}}}
  - special: unlock
    card: room
    half: Bottomless Pool
    choices: [{order: [Balemurk Leech, room]}, {targets: []}]
  - resolve: all
expect:
  players: {bob: {life: 18}}
