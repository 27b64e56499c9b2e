id: forbidden-event-cannot-be-replaced
title: Tainted Remedy does nothing to life gain that cannot happen
why: The forbidden gain is not an event, so there is nothing to turn into a loss.
rules: [614.17c]
editions: {from: 2014}
players:
  alice:
    battlefield: [2 Plains]
    hand: [Sacred Nectar]
  bob: {battlefield: [Tainted Remedy, Leyline of Punishment]}
script:
  - cast: Sacred Nectar
  - resolve: all
expect:
  objects: {Sacred Nectar: {zone: graveyard}}
  players: {alice: {life: 20}}
