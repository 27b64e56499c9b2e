id: negative-power-is-kept-and-deals-no-damage
title: Grizzly Bears under Befuddle is -2/2, deals nothing, and is 1/5 with +3/+3
why: >-
  Power can be below 0, and later bonuses start from that value. A creature with such power assigns no
  combat damage.
rules: [107.1b, 613.4c, 510.1a]
claims: [layers.negative-power]
editions: {from: 2014}
players:
  alice:
    battlefield: [Grizzly Bears, Forest]
    hand: [Giant Growth]
  bob:
    battlefield: [3 Island]
    hand: [Befuddle]
script:
  - attack: [Grizzly Bears]
  - cast: Befuddle
    targets: [Grizzly Bears]
  - resolve: all
  - advance: end_combat
  - expect: {objects: {Grizzly Bears: {pt: -2/2}}, players: {bob: {life: 20}}}
  - cast: Giant Growth
    targets: [Grizzly Bears]
  - resolve: all
expect:
  objects: {Grizzly Bears: {pt: 1/5}}
