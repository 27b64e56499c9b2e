id: before-damage-in-a-skipped-combat-ends-with-the-main-phase
title: With combat skipped, a spell for before the combat damage step can be cast in the first main phase only
why: The step that it names never comes, and the limit moves to the end of the main phase before it.
rules: [506.7e]
editions: {from: 2014}
players:
  alice: {battlefield: [Grizzly Bears, 2 Forest], hand: [2 Berserk]}
  bob: {battlefield: [Plains], hand: [Moment of Silence]}
script:
  - {cast: Moment of Silence, targets: [alice]}
  - resolve: all
  - {cast: Berserk, targets: [Grizzly Bears]}
  - advance: main2
  - {cast: Berserk, targets: [Grizzly Bears], illegal: true}
expect:
  objects: {Grizzly Bears: {pt: 4/2}}
