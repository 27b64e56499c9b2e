id: concession-overrides-platinum-angel
title: A player with Platinum Angel who concedes loses, and the opponent wins
why: No card can stop a concession, and the last player left wins even if an effect says they cannot.
rules: [104.3a, 104.2a, 101.1]
editions: {from: 2014}
players:
  alice: {battlefield: [Platinum Angel]}
  bob: {}
script:
  - concede: alice
expect:
  result: {winner: bob}
