id: undaunted-counts-the-opponents-left
title: Undaunted takes off {1} for each opponent still in the game
why: With two opponents five lands pay for seven mana. After Carol concedes it takes six.
rules: [702.125a, 702.125b]
editions: {from: 2026}
players:
  alice: {battlefield: [5 Plains], hand: [Sublime Exhalation, Forest]}
  bob: {}
  carol: {life: 20}
script:
  - {cast: Sublime Exhalation, legal: true}
  - concede: carol
  - {cast: Sublime Exhalation, illegal: true}
  - play: Forest
  - cast: Sublime Exhalation
expect:
  stack: [Sublime Exhalation]
  players: {carol: {lost: true}}
