id: event-out-of-range-triggers-nothing
title: Soul Warden does not trigger for a creature that enters out of range
why: The Bears enter next to Bob and two seats from Carol, so only his Warden sees them.
rules: [801.7]
editions: {from: 2014}
range_of_influence: 1
players:
  alice: {battlefield: [2 Forest], hand: [Grizzly Bears]}
  bob: {battlefield: [{card: Soul Warden, as: near}]}
  carol: {battlefield: [{card: Soul Warden, as: far}]}
  dave: {}
script:
  - cast: Grizzly Bears
  - resolve: top
  - expect: {stack: [{ability: near}]}
  - resolve: all
expect:
  players: {bob: {life: 21}, carol: {life: 20}}
