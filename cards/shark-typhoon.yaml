name: Shark Typhoon
type: Enchantment
cost: '{5}{U}'
abilities:
- kind: triggered
  effects:
  - kind: create_token
    face:
      name: Shark
      type: Creature - Shark
      pt: 0/0
      colors: [blue]
      keywords: [flying]
    exceptions:
    - kind: set_size
      power: {kind: stat, stat: mana_value, of: subject}
      toughness: {kind: stat, stat: mana_value, of: subject}
  'on':
  - event: casts
    subject:
      kind: filter
      all: [spell]
      none: [Creature]
      zone: stack
    player: you
- kind: keyword
  name: cycling
  cost: {mana: '{X}{1}{U}'}
- kind: triggered
  effects:
  - {kind: set_x, amount: that_much}
  - kind: create_token
    face:
      name: Shark
      type: Creature - Shark
      pt: 0/0
      colors: [blue]
      keywords: [flying]
    exceptions:
    - {kind: set_size, power: x, toughness: x}
  'on':
  - {event: cycles, subject: self}
