name: Vraska, Betrayal's Sting
type: Legendary Planeswalker - Vraska
cost: '{4}{B}{B/P}'
loyalty: 6
keywords: [compleated]
abilities:
- kind: activated
  effects:
  - {kind: draw}
  - {kind: lose_life, amount: 1}
  - {kind: proliferate}
  cost: {loyalty: 0}
- kind: activated
  effects:
  - kind: apply
    what: {kind: target}
    changes:
    - kind: remove_types
      types: [Battle, Creature, Enchantment, Instant, Kindred, Land, Planeswalker, Scheme, Sorcery]
    - {kind: lose, all: true}
    - kind: set_types
      types: [Treasure, Artifact]
    - kind: grant
      abilities:
      - kind: activated
        effects:
        - kind: add_mana
          mana: [W, U, B, R, G]
        cost: {tap: true, sacrifice: self}
    duration: forever
  targets:
  - fits:
      kind: filter
      all: [Creature]
  cost: {loyalty: -2}
- kind: activated
  effects:
  - kind: if
    condition:
      kind: compare
      left:
        kind: counters_on
        counter: poison
        of: {kind: target}
      relation: <
      right: 9
    effects:
    - kind: put_counters
      counter: poison
      amount:
        kind: sum
        of:
        - 9
        - kind: times
          factor: -1
          of:
            kind: counters_on
            counter: poison
            of: {kind: target}
      'on': {kind: target}
  targets:
  - fits:
      kind: filter
      all: [player]
  cost: {loyalty: -9}
