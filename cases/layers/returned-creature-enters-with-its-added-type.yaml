id: returned-creature-enters-with-its-added-type
title: A creature returned by Rise from the Grave enters as a Zombie
why: The added type is there from the moment of entering, so an ability that watches for Zombies triggers.
rules: [611.2e]
examples: [611.2e/1]
editions: {from: 2019}
players:
  alice:
    battlefield: [Wayward Servant, 5 Swamp]
    hand: [Rise from the Grave]
    graveyard: [Grizzly Bears]
  bob: {}
script:
  - cast: Rise from the Grave
    targets: [Grizzly Bears]
  - resolve: all
expect:
  objects: {Grizzly Bears: {zone: battlefield, subtypes: [Bear, Zombie], colors: [black, green]}}
  players: {alice: {life: 21}, bob: {life: 19}}
