id: kicker-is-paid-on-top-of-the-mana-cost
title: A spell is kicked only if its kicker is paid as well
why: The kicked one takes five lands and deals 4. The last land cannot kick the other, which deals 2.
rules: [702.33a, 702.33d]
editions: {from: 2026}
players:
  alice: {battlefield: [6 Mountain], hand: [2 Burst Lightning]}
  bob: {}
script:
  - {cast: Burst Lightning, costs: [kicker], targets: [bob]}
  - resolve: all
  - {cast: Burst Lightning, costs: [kicker], targets: [bob], illegal: true}
  - {cast: Burst Lightning, targets: [bob]}
  - resolve: all
expect:
  players: {bob: {life: 14}}
