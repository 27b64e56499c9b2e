id: other-attackers-add-no-commander-damage
title: Damage from a creature attacking beside the commander is not commander damage
why: The commander's own 2 bring the tally to 20, and the Lions' 2 cost only life.
rules: [704.6c]
editions: {from: 2014}
variant: commander
players:
  alice: {life: 40, battlefield: [{card: "Isamaru, Hound of Konda", commander: true}, Savannah Lions]}
  bob:
    life: 22
    commander_damage: {"Isamaru, Hound of Konda": 18}
    command: [{card: Barktooth Warbeard, commander: true}]
script:
  - attack: ["Isamaru, Hound of Konda", Savannah Lions]
  - advance: end_combat
expect:
  result: ongoing
  players: {bob: {life: 18}}
