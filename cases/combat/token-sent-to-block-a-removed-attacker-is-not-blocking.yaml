id: token-sent-to-block-a-removed-attacker-is-not-blocking
title: A token that would enter blocking a creature that has left combat enters, but is not blocking
why: The effect names what it blocks, and that creature is attacking nobody any more.
rules: [509.4a, 506.3e]
editions: {from: 2014}
players:
  alice: {battlefield: [Hill Giant, Labyrinth of Skophos, 4 Mountain]}
  bob: {battlefield: [{card: "Brimaz, King of Oreskos", as: king}]}
script:
  - attack: [Hill Giant]
  - block: {king: Hill Giant}
  - {activate: Labyrinth of Skophos, ability: 2, targets: [Hill Giant]}
  - advance: end_combat
expect:
  objects: {Cat Soldier: {zone: battlefield, blocking: false}, Hill Giant: {damage: 0}}
