id: creature-that-cannot-attack-alone-needs-company
title: Mogg Flunkies attack only beside another attacker, and keep attacking when it dies
why: The restriction is checked when attackers are declared, and never again.
rules: [508.1c, 506.4a, 506.5]
claims: [combat.not-alone]
editions: {from: 2000}
players:
  alice: {battlefield: [Mogg Flunkies, Grizzly Bears]}
  bob: {battlefield: [Mountain], hand: [Shock]}
script:
  - attack: [Mogg Flunkies, Grizzly Bears]
    refuse: [[Mogg Flunkies]]
  - {cast: Shock, targets: [Grizzly Bears]}
  - advance: end_combat
expect:
  objects: {Grizzly Bears: {zone: graveyard}}
  players: {bob: {life: 17}}
