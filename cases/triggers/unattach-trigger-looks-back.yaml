id: unattach-trigger-looks-back
title: Destroying Grafted Wargear still costs the equipped creature
why: The Equipment is gone as it becomes unattached, but its ability is found by looking at the moment before.
rules: [603.10c]
editions: {from: 2014}
players:
  alice: {battlefield: [2 Plains], hand: [Disenchant]}
  bob: {battlefield: [Grizzly Bears, {card: Grafted Wargear, attached_to: Grizzly Bears}]}
script:
  - cast: Disenchant
    targets: [Grafted Wargear]
  - resolve: all
expect:
  objects: {Grafted Wargear: {zone: graveyard}, Grizzly Bears: {zone: graveyard}}
