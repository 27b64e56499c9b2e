id: active-player-orders-permanents-that-enter-together
title: Until 2019, the active player makes their own Levitation the newer of two arrivals
why: >-
  The active player sets the relative age of all permanents that enter at once, the opponent's included. The
  answer lists the oldest first.
rules: [613.6j]
editions: {until: 2019}
players:
  alice:
    battlefield: [Grizzly Bears, 6 Plains]
    hand: [Open the Vaults]
    graveyard: [Levitation]
  bob: {graveyard: [Gravity Sphere]}
script:
  - cast: Open the Vaults
  - resolve: all
    choices: [{order: [Gravity Sphere, Levitation], by: alice}]
expect:
  objects:
    Grizzly Bears: {has: [flying]}
    Levitation: {zone: battlefield}
    Gravity Sphere: {zone: battlefield}
