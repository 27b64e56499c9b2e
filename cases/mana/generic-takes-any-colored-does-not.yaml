id: generic-takes-any-colored-does-not
title: Any mana pays the generic part of a cost, and only green pays the green symbol
why: >-
  Two Mountains are enough in number, but one mana has to be green.
rules: [107.4a, 107.4b, 202.1a]
editions: {from: 2026}
players:
  alice:
    battlefield: [2 Mountain]
    hand: [Grizzly Bears, Forest]
  bob: {}
script:
  - cast: Grizzly Bears
    illegal: true
  - play: Forest
  - cast: Grizzly Bears
  - resolve: all
expect:
  objects: {Grizzly Bears: {zone: battlefield}}
