id: exile-ends-when-an-opponent-is-crowned
title: A card exiled until an opponent becomes the monarch returns just then
why: The Jailer's leaving does not return the Giant. The Bears' combat damage does.
rules: [725.2, 610.3]
editions: {from: 2026}
players:
  alice: {battlefield: [4 Plains], hand: [Palace Jailer]}
  bob: {battlefield: [Island, Hill Giant, Grizzly Bears], hand: [Unsummon]}
script:
  - cast: Palace Jailer
  - {resolve: top, choices: [{targets: [Hill Giant]}]}
  - resolve: all
  - {cast: Unsummon, targets: [Palace Jailer]}
  - {advance: main1, turn: 1}
  - expect: {objects: {Hill Giant: {zone: exile}}}
  - attack: [Grizzly Bears]
  - advance: main2
expect:
  objects: {Hill Giant: {zone: battlefield}}
  players: {alice: {life: 18}}
