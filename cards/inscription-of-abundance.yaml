name: Inscription of Abundance
type: Instant
cost: '{1}{G}'
abilities:
- kind: keyword
  name: kicker
  cost: {mana: '{2}{G}'}
- kind: spell
  modes:
  - effects:
    - kind: put_counters
      counter: +1/+1
      amount: 2
      'on': {kind: target}
    targets:
    - fits:
        kind: filter
        all: [Creature]
  - effects:
    - kind: gain_life
      amount:
        kind: stat
        stat: power
        of:
          kind: filter
          all: [Creature]
          controller: {kind: target}
        greatest: true
      who: {kind: target}
    targets:
    - fits:
        kind: filter
        all: [player]
  - effects:
    - kind: fight
      first: {kind: target}
      second: {kind: target, slot: 2}
    targets:
    - fits:
        kind: filter
        all: [Creature]
        controller: you
    - fits:
        kind: filter
        all: [Creature]
        controller: opponents
  any_modes_if: {kind: paid, cost: kicker}
