name: Frontline Heroism
type: Enchantment
cost: '{2}{R}'
abilities:
- kind: triggered
  effects:
  - kind: create_token
    face:
      name: Soldier
      type: Creature - Soldier
      pt: 1/1
      colors: [red]
      keywords: [haste]
  'on':
  - {event: moves, subject: self, destination: battlefield}
- kind: triggered
  effects:
  - kind: create_token
    face:
      name: Soldier
      type: Creature - Soldier
      pt: 1/1
      colors: [red]
      keywords: [haste]
  - {kind: remember, what: result}
  - {kind: copy_spell, what: subject, new_targets: false, aimed_at: remembered}
  'on':
  - event: casts
    subject:
      kind: filter
      all: [spell]
      zone: stack
      bounds:
      - {stat: different_targets, relation: '=', amount: 1}
      targeting:
        kind: filter
        all: [Creature]
        controller: you
    player: you
