id: meld-makes-one-permanent
title: A meld pair becomes one permanent with the combined back face
why: Chittering Host enters, so its ability boosts the Bears. With mana value 7 it cannot be smothered.
rules: [701.42a, 712.4a, 712.5a, 712.8g, 712.14c]
editions: {from: 2026}
players:
  alice: {battlefield: [Graf Rats, Midnight Scavengers, Grizzly Bears]}
  bob: {battlefield: [2 Swamp], hand: [Smother]}
script:
  - advance: begin_combat
  - resolve: all
  - label: {host: {name: Chittering Host, zone: battlefield}}
  - {cast: Smother, targets: [host], illegal: true}
  - {cast: Smother, targets: [Grizzly Bears]}
expect:
  objects: {host: {pt: 5/6, colors: []}, Grizzly Bears: {pt: 3/2}}
  others: any
