id: vigilance-attacks-without-tapping
title: Serra Angel stays untapped when it attacks, and the other attacker taps
why: Vigilance leaves out the tapping. The creature attacks and deals damage as usual.
rules: [702.20b]
editions: {from: 2014}
players:
  alice: {battlefield: [Serra Angel, Grizzly Bears]}
  bob: {}
script:
  - attack: [Serra Angel, Grizzly Bears]
  - expect: {objects: {Serra Angel: {attacking: true, tapped: false}, Grizzly Bears: {tapped: true}}}
  - advance: end_combat
expect:
  players: {bob: {life: 14}}
