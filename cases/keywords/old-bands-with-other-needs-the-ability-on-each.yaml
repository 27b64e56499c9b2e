id: old-bands-with-other-needs-the-ability-on-each
title: A legend that bands with other legends can band only with those that have the same ability
why: >-
  Under the old rule the ability makes a member, and being a legend does not. The Cathedral gives it to the
  two white ones.
rules: [502.11b]
editions: {from: 2003, until: 2003}
players:
  alice: {battlefield: [Jasmine Boreal, Barktooth Warbeard, Tobias Andrion, Cathedral of Serra]}
  bob: {battlefield: [Wall of Stone]}
script:
  - attack: [Jasmine Boreal, Barktooth Warbeard, Tobias Andrion]
    choices:
      - bands: [[Jasmine Boreal, Tobias Andrion]]
        refuse:
          - [[Jasmine Boreal, Barktooth Warbeard]]
  - block: {Wall of Stone: Tobias Andrion}
  - advance: end_combat
expect:
  objects: {Wall of Stone: {zone: graveyard}}
  players: {bob: {life: 14}}
