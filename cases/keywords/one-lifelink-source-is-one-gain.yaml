id: one-lifelink-source-is-one-gain
title: A trampler with lifelink that damages a blocker and a player triggers Ajani's Pridemate once
why: All the damage that one source deals at one time makes a single life gain, however many receive it.
rules: [702.15b, 119.9]
editions: {from: 2014}
players:
  alice: {battlefield: [War Mammoth, {card: Lifelink, attached_to: War Mammoth}, Ajani's Pridemate]}
  bob: {battlefield: [Grizzly Bears]}
script:
  - attack: [War Mammoth]
  - block: {Grizzly Bears: War Mammoth}
  - advance: end_combat
    choices: [{assign: {Grizzly Bears: 2, bob: 1}, source: War Mammoth}]
expect:
  objects: {Ajani's Pridemate: {counters: {+1/+1: 1}}, Grizzly Bears: {zone: graveyard}}
  players: {alice: {life: 23}, bob: {life: 19}}
