id: attacker-has-company-against-another-player
title: A creature that cannot attack alone may be the only one to attack its player
why: >-
  The restriction names no player, so it looks at all the attackers together.
rules: [802.3a]
editions: {from: 2026}
players:
  alice:
    battlefield: [Mogg Flunkies, Grizzly Bears]
  bob: {}
  carol: {}
script:
  - attack: {Mogg Flunkies: bob, Grizzly Bears: carol}
    refuse: [{Mogg Flunkies: bob}]
  - advance: end_combat
expect:
  players: {bob: {life: 17}, carol: {life: 18}}
