id: prohibition-stops-a-second-spell
title: Rule of Law stops a player's second spell of the turn, until the next turn
why: A spell that an effect forbids cannot be started, whatever its timing and cost.
rules: [601.3]
editions: {from: 2000}
players:
  alice: {battlefield: [2 Mountain], hand: [Shock, Lightning Bolt]}
  bob: {battlefield: [Rule of Law]}
script:
  - cast: Shock
    targets: [bob]
  - resolve: all
  - cast: Lightning Bolt
    targets: [bob]
    illegal: true
  - advance: upkeep
  - cast: Lightning Bolt
    targets: [bob]
  - resolve: all
expect:
  players: {bob: {life: 15}}
