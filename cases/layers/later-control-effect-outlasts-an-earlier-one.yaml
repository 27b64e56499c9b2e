id: later-control-effect-outlasts-an-earlier-one
title: A creature under two Control Magics stays with the newer when the older goes
why: The end of one control effect does not hand the creature to its owner while another still applies.
rules: [613.1b, 613.7]
editions: {from: 2014}
players:
  alice:
    battlefield: [4 Island]
    hand: [{card: Control Magic, as: newer}]
  bob:
    battlefield: [Grizzly Bears, 2 Plains]
    hand: [Disenchant]
  carol: {battlefield: [{card: Control Magic, as: older, attached_to: Grizzly Bears}]}
script:
  - expect: {objects: {Grizzly Bears: {controller: carol}}}
  - cast: newer
    targets: [Grizzly Bears]
  - resolve: all
  - expect: {objects: {Grizzly Bears: {controller: alice}}}
  - cast: Disenchant
    targets: [older]
  - resolve: all
expect:
  objects: {Grizzly Bears: {controller: alice}, older: {zone: graveyard}}
