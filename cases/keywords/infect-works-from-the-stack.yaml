id: infect-works-from-the-stack
title: A spell with infect gives a player poison counters
why: Infect works in whatever zone its source is. No real spell has it.
rules: [702.90e]
editions: {from: 2014}
cards:
  - {name: Foul Bolt, cost: "{R}", type: Instant, text: "Infect\nFoul Bolt deals 2 damage to target player."}
players:
  alice: {battlefield: [Mountain], hand: [Foul Bolt]}
  bob: {}
script:
  - {cast: Foul Bolt, targets: [bob]}
  - resolve: top
expect:
  players: {bob: {poison: 2, life: 20}}
