id: conditional-bonus-follows-a-life-total
title: Serra Ascendant shrinks as soon as its controller drops below 30 life
why: A static ability's condition is not locked in, so the bonus ends with no permanent having changed.
rules: [611.3a]
editions: {from: 2014}
players:
  alice: {battlefield: [Prodigal Sorcerer]}
  bob: {life: 30, battlefield: [Serra Ascendant]}
script:
  - activate: Prodigal Sorcerer
    targets: [bob]
  - expect: {objects: {Serra Ascendant: {pt: 6/6, has: [flying]}}}
  - resolve: top
expect:
  objects: {Serra Ascendant: {pt: 1/1, lacks: [flying]}}
  players: {bob: {life: 29}}
