id: tenth-poison-counter-from-combat-loses
title: Pit Scorpion's trigger gives the tenth poison counter and wins the game
why: The new counter joins the nine already there, and the check after the trigger resolves ends the game.
rules: [704.5c, 104.3d]
claims: [sbe.poison]
editions: {from: 2003}
players:
  alice: {battlefield: [Pit Scorpion]}
  bob: {poison: 9}
script:
  - attack: [Pit Scorpion]
  - advance: end_combat
expect:
  result: {winner: alice}
  players: {bob: {life: 19}}
