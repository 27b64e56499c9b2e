name: Forsaken Monument
type: Legendary Artifact
cost: '{5}'
abilities:
- kind: continuous
  what:
    kind: filter
    all: [colorless, Creature]
    controller: you
  changes:
  - {kind: modify, power: 2, toughness: 2}
- kind: triggered
  effects:
  - kind: add_mana
    mana: [C]
  'on':
  - event: tapped_for_mana
    subject:
      kind: filter
      all: [permanent]
    player: you
    mana: C
- kind: triggered
  effects:
  - {kind: gain_life, amount: 2}
  'on':
  - event: casts
    subject:
      kind: filter
      all: [colorless, spell]
      zone: stack
    player: you
