id: attack-restriction-looks-at-the-player-attacked
title: Sea Monster can attack only the opponent who has an Island
why: Its condition is about the player that it would attack, not about any defending player.
rules: [508.1c, 508.5, 508.5a]
editions: {from: 2014}
players:
  alice: {battlefield: [Sea Monster]}
  bob: {battlefield: [Forest]}
  carol: {battlefield: [Island]}
script:
  - attack: {Sea Monster: carol}
    refuse: [{Sea Monster: bob}]
  - advance: end_combat
expect:
  players: {carol: {life: 14}}
