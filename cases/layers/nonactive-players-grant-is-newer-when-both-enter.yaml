id: nonactive-players-grant-is-newer-when-both-enter
title: The nonactive player's Levitation overrides a Gravity Sphere that enters with it
why: >-
  The active player's permanent gets the earlier timestamp, so here the removal comes first and the grant
  stands.
rules: [613.7m]
editions: {from: 2026}
players:
  alice:
    battlefield: [6 Plains]
    hand: [Open the Vaults]
    graveyard: [Gravity Sphere]
  bob:
    battlefield: [Grizzly Bears]
    graveyard: [Levitation]
script:
  - cast: Open the Vaults
  - resolve: all
expect:
  objects:
    Grizzly Bears: {has: [flying]}
    Levitation: {zone: battlefield}
    Gravity Sphere: {zone: battlefield}
