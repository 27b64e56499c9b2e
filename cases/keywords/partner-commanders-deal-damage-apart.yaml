id: partner-commanders-deal-damage-apart
title: The damage of two commanders is not added up
why: Bob has taken 18 from each. Two more points from one of them leave him short of 21.
rules: [702.124d]
editions: {from: 2026}
variant: commander
players:
  alice: {life: 40, battlefield: [{card: Lore Weaver, commander: true}, {card: Ley Weaver, commander: true}]}
  bob: {life: 10, commander_damage: {Lore Weaver: 18, Ley Weaver: 18}}
script:
  - attack: [Ley Weaver]
  - advance: end_combat
expect:
  result: ongoing
  players: {bob: {life: 8}}
