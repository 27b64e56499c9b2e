id: active-player-picks-what-untaps
title: Under Winter Orb the active player picks the one land that untaps
why: The choice is the untapping player's, not that of the Orb's controller. Nonlands untap as usual.
rules: [502.3]
editions: {from: 2000}
start: {step: end, active: bob}
players:
  alice:
    battlefield:
      - {card: Forest, tapped: true}
      - {card: Island, tapped: true}
      - {card: Grizzly Bears, tapped: true}
  bob: {battlefield: [Winter Orb]}
script:
  - advance: upkeep
    choices: [{pick: [Island], by: alice}]
expect:
  objects: {Forest: {tapped: true}, Island: {tapped: false}, Grizzly Bears: {tapped: false}}
