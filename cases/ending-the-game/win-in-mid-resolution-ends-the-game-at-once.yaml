id: win-in-mid-resolution-ends-the-game-at-once
title: Laboratory Maniac wins before Night's Whisper takes its caster's last life
why: The win replaces the first draw and the game stops there. The rest of the spell never happens.
rules: [104.1, 104.2b]
editions: {from: 2000}
players:
  alice: {life: 2, battlefield: [Laboratory Maniac, 2 Swamp], hand: [Night's Whisper], library: []}
  bob: {}
script:
  - cast: Night's Whisper
  - resolve: top
expect:
  result: {winner: alice}
  players: {alice: {life: 2}}
