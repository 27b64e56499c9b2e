name: Mirari
type: Legendary Artifact
cost: '{5}'
abilities:
- kind: triggered
  effects:
  - kind: may
    effects:
    - {kind: copy_spell, what: subject}
    cost: {mana: '{3}'}
  'on':
  - event: casts
    subject:
      kind: filter
      all: [spell]
      any: [Instant, Sorcery]
      zone: stack
    player: you
