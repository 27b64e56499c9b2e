id: humility-between-two-opalescences
title: With Humility between two Opalescences, only the newer Opalescence is a 1/1
why: >-
  All three are creatures without abilities, and all three effects have begun. The last one makes the other
  two enchantments 4/4 but does not apply to itself.
rules: [613.6, 613.4b, 613.7]
editions: {from: 2014}
players:
  alice:
    battlefield:
      - {card: Opalescence, as: older, timestamp: 1}
      - {card: Humility, timestamp: 2}
      - {card: Opalescence, as: newer, timestamp: 3}
  bob: {}
expect:
  objects: {older: {pt: 4/4}, Humility: {pt: 4/4}, newer: {pt: 1/1}}
