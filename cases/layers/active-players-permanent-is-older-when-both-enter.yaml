id: active-players-permanent-is-older-when-both-enter
title: Of two enchantments that enter together, the nonactive player's is the newer
why: >-
  Permanents that arrive at once are aged in turn order, starting with the active player's, and nobody is
  asked. So the Sphere overrides Levitation.
rules: [613.7m]
editions: {from: 2026}
players:
  alice:
    battlefield: [Grizzly Bears, 6 Plains]
    hand: [Open the Vaults]
    graveyard: [Levitation]
  bob: {graveyard: [Gravity Sphere]}
script:
  - cast: Open the Vaults
  - resolve: all
expect:
  objects:
    Grizzly Bears: {lacks: [flying]}
    Levitation: {zone: battlefield}
    Gravity Sphere: {zone: battlefield}
