id: newcomers-see-each-other-enter
title: Two Soul Wardens that enter together each trigger for the other
why: Every permanent is checked after the event, including those that have just arrived.
rules: [603.6a]
editions: {from: 2000}
players:
  alice:
    battlefield: [{card: Soul Warden, as: first}, {card: Soul Warden, as: second}, 3 Island]
    hand: [Ghostly Flicker]
  bob: {}
script:
  - cast: Ghostly Flicker
    targets: [first, second]
  - resolve: all
    choices: [{order: [first, second], optional: true}]
expect:
  objects: {first: {zone: battlefield}, second: {zone: battlefield}}
  players: {alice: {life: 22}}
