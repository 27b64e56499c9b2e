id: one-lichs-mirror-replaces-two-losses
title: One Lich's Mirror saves a player who is out of both life and cards
why: >-
  The same check finds two reasons for the same loss. That is one event, so a single replacement deals with
  both.
rules: [704.7]
examples: [704.7/1]
claims: [cr704.mirror]
editions: {from: 2014}
players:
  alice: {life: 1, battlefield: [Lich's Mirror, 7 Swamp], hand: [Night's Whisper], library: [Forest]}
  bob: {}
script:
  - cast: Night's Whisper
  - resolve: top
expect:
  result: ongoing
  players: {alice: {life: 20, hand: 7, library: 3, battlefield: [], graveyard: []}}
  sba_rounds: [{no-life: [alice], empty-library: [alice]}]
