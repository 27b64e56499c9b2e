id: redirected-damage-goes-to-the-new-recipient
title: Pariah moves all of a Lightning Bolt from the player to the creature
why: The same damage is dealt to the creature, even the part that is more than it can take.
rules: [614.9]
editions: {from: 2000}
players:
  alice:
    battlefield: [Mountain]
    hand: [Lightning Bolt]
  bob: {battlefield: [Grizzly Bears, {card: Pariah, attached_to: Grizzly Bears}]}
script:
  - cast: Lightning Bolt
    targets: [bob]
  - resolve: all
expect:
  objects: {Grizzly Bears: {zone: graveyard}, Pariah: {zone: graveyard}}
  players: {bob: {life: 20}}
