id: attacker-of-a-player-who-left-deals-no-damage
title: A lifelink attacker gains nothing when the player that it attacks has conceded
why: A player who has left the game is assigned no combat damage.
rules: [800.4e, 510.1b]
editions: {from: 2014}
players:
  alice: {battlefield: [Child of Night]}
  bob: {}
  carol: {}
script:
  - attack: {Child of Night: bob}
  - concede: bob
  - advance: main2
expect:
  players: {alice: {life: 20}, bob: {lost: true}, carol: {life: 20}}
