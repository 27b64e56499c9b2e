id: tapped-creature-cannot-attack
title: A tapped creature cannot attack, even if attacking would not tap it
why: Being untapped is a condition of its own for every attacker, with vigilance or without.
rules: [508.1a]
claims: [combat.untapped-only]
editions: {from: 2000}
players:
  alice: {battlefield: [Grizzly Bears, {card: Hill Giant, tapped: true}, {card: Serra Angel, tapped: true}]}
  bob: {}
script:
  - attack: [Grizzly Bears]
    refuse: [[Hill Giant], [Serra Angel]]
  - advance: end_combat
expect:
  players: {bob: {life: 18}}
