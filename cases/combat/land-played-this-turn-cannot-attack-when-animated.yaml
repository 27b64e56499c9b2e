id: land-played-this-turn-cannot-attack-when-animated
title: Of two animated lands, only the one controlled since the turn began can attack
why: The clock runs from when the player got the permanent, not from when it became a creature.
rules: [508.1a, 302.6]
claims: [combat.summoning-sick]
editions: {from: 2000}
players:
  alice:
    battlefield: [{card: Mishra's Factory, as: old}, Plains, Island]
    hand: [{card: Mishra's Factory, as: new}]
  bob: {}
script:
  - play: new
  - {activate: old, ability: 2, pay: [Plains]}
  - {activate: new, ability: 2, pay: [Island]}
  - resolve: all
  - attack: [old]
    refuse: [[new]]
  - advance: end_combat
expect:
  objects: {new: {pt: 2/2, tapped: false}}
  players: {bob: {life: 18}}
