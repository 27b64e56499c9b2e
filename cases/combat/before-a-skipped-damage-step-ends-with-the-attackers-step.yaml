id: before-a-skipped-damage-step-ends-with-the-attackers-step
title: With no attackers, a spell for before the combat damage step can be cast until the attackers step ends
why: The step that it names never comes, but the spell does not stay castable for the rest of the turn.
rules: [506.7e]
editions: {from: 2014}
players:
  alice: {battlefield: [Grizzly Bears, 2 Forest], hand: [2 Berserk]}
  bob: {}
script:
  - attack: []
  - {cast: Berserk, targets: [Grizzly Bears]}
  - advance: end_combat
  - {cast: Berserk, targets: [Grizzly Bears], illegal: true}
expect:
  objects: {Grizzly Bears: {pt: 4/2}}
