name: Spark Double
type: Creature - Illusion
cost: '{3}{U}'
pt: 0/0
abilities:
- kind: enters
  counters:
  - counter: +1/+1
    amount:
      kind: depending
      condition:
        kind: is
        of: subject
        fits:
          kind: filter
          all: [Creature]
      then: 1
  - counter: loyalty
    amount:
      kind: depending
      condition:
        kind: is
        of: subject
        fits:
          kind: filter
          all: [Planeswalker]
      then: 1
  copy:
    kind: become_copy
    of:
      kind: choose
      of:
        kind: filter
        any: [Creature, Planeswalker]
        controller: you
    exceptions:
    - kind: remove_types
      types: [Legendary]
  optional: true
