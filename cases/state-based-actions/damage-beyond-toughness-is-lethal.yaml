id: damage-beyond-toughness-is-lethal
title: The nonactive player's 2/2 with 7 damage is destroyed, and the excess goes nowhere
why: The check covers every player's creatures. Surplus damage does not reach the controller.
rules: [704.5g]
claims: [sbe.lethal]
tags: [position-only]
editions: {from: 2000}
players:
  alice: {}
  bob: {battlefield: [{card: Grizzly Bears, damage: 7}]}
expect:
  players: {bob: {life: 20, graveyard: [Grizzly Bears]}}
