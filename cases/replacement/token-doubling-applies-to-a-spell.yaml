id: token-doubling-applies-to-a-spell
title: Doubling Season makes Raise the Alarm create four tokens
why: A resolving spell's instruction to create tokens is an effect that creates them.
rules: [614.16]
editions: {from: 2014}
players:
  alice:
    battlefield: [Doubling Season, 2 Plains]
    hand: [Raise the Alarm]
  bob: {}
script:
  - cast: Raise the Alarm
  - resolve: all
expect:
  players: {alice: {battlefield: [Doubling Season, Plains, Plains, Soldier, Soldier, Soldier, Soldier]}}
