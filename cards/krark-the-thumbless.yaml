name: Krark, the Thumbless
type: Legendary Creature - Goblin Wizard
cost: '{1}{R}'
pt: 2/2
abilities:
- kind: triggered
  effects:
  - {kind: flip_coin}
  - kind: if
    condition: {kind: flipped, outcome: lose}
    effects:
    - {kind: move, what: subject, to: hand}
  - kind: if
    condition: {kind: flipped, outcome: win}
    effects:
    - {kind: copy_spell, what: subject}
  'on':
  - event: casts
    subject:
      kind: filter
      all: [spell]
      any: [Instant, Sorcery]
      zone: stack
    player: you
