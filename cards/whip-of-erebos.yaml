name: Whip of Erebos
type: Legendary Enchantment Artifact
cost: '{2}{B}{B}'
abilities:
- kind: continuous
  what:
    kind: filter
    all: [Creature]
    controller: you
  changes:
  - kind: grant
    keywords: [lifelink]
- kind: activated
  effects:
  - kind: move
    what: {kind: target}
    to: battlefield
  - kind: remember
    what:
      kind: involved
      'on': {event: moves, destination: battlefield}
      part: arrival
      span: this_way
  - kind: apply
    what: remembered
    changes:
    - kind: grant
      keywords: [haste]
    duration: forever
  - kind: delay
    ability:
      kind: triggered
      effects:
      - {kind: move, what: remembered, to: exile}
      'on':
      - {event: step, step: end}
  - kind: impose
    ability:
      kind: replace
      'on': {event: moves, subject: remembered, origin: battlefield}
      to: exile
    duration: forever
  targets:
  - fits:
      kind: filter
      all: [Creature, card]
      zone: graveyard
      owner: you
  cost: {mana: '{2}{B}{B}', tap: true}
  sorcery: true
