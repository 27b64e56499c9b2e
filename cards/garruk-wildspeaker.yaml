name: Garruk Wildspeaker
type: Legendary Planeswalker - Garruk
cost: '{2}{G}{G}'
loyalty: 3
abilities:
- kind: activated
  effects:
  - kind: untap
    what: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [Land]
    count: 2
  cost: {loyalty: 1}
- kind: activated
  effects:
  - kind: create_token
    face:
      name: Beast
      type: Creature - Beast
      pt: 3/3
      colors: [green]
  cost: {loyalty: -1}
- kind: activated
  effects:
  - kind: apply
    what:
      kind: filter
      all: [Creature]
      controller: you
    changes:
    - {kind: modify, power: 3, toughness: 3}
    - kind: grant
      keywords: [trample]
  cost: {loyalty: -4}
