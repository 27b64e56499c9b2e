id: after-blockers-never-comes-without-an-attack
title: A spell for after blockers are declared cannot be cast in a combat without attackers
why: >-
  The declare blockers step is skipped, so that time never comes. The spell is made up, as the real ones that
  need no attacker flip a coin.
rules: [506.7f]
editions: {from: 2014}
cards:
  - name: Late Rally
    cost: "{W}"
    type: Instant
    text: |-
      Cast this spell only during combat after blockers are declared.
      You gain 1 life.
players:
  alice: {battlefield: [Plains], hand: [Late Rally]}
  bob: {battlefield: [Grizzly Bears]}
script:
  - advance: end_combat
  - {cast: Late Rally, illegal: true}
  - advance: upkeep
  - attack: [Grizzly Bears]
  - advance: end_combat
  - cast: Late Rally
  - resolve: top
expect:
  players: {alice: {life: 19}}
