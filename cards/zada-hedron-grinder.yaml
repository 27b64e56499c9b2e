name: Zada, Hedron Grinder
type: Legendary Creature - Goblin Ally
cost: '{3}{R}'
pt: 3/3
abilities:
- kind: triggered
  effects:
  - kind: copy_spell
    what: subject
    new_targets: false
    for_each_other:
      kind: filter
      all: [Creature]
      controller: you
  'on':
  - event: casts
    subject:
      kind: filter
      all: [spell]
      any: [Instant, Sorcery]
      zone: stack
      bounds:
      - {stat: different_targets, relation: '=', amount: 1}
      targeting: self
    player: you
